import { NamedDto } from '../../platform/http/common.dto.js';
import { CODE } from '../codes.js';
import { Code, Line, RecordInputDto } from '../record.dto.js';

export class FamilyDto extends NamedDto {
  code!: string;
}

export class ManagedFamilyDto extends FamilyDto {
  isActive!: boolean;
  /** Something refers to it, so it cannot be deleted. */
  inUse!: boolean;
  /** To send as `seen` when changing or deleting it. */
  stamp!: string;
}

export class FamilyInputDto extends RecordInputDto {
  @Code(CODE)
  code!: string;

  @Line('Nombre')
  name!: string;
}
