import { NamedDto } from '#platform/http/common.dto';
import { CODE } from '#master-records/codes';
import { Code, Line, RecordInputDto } from '#master-records/record.dto';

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
