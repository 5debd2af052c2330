import { REASON_KINDS, type ReasonKind } from '#model/master-records/reason.entity';
import { OneOf } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { CODE } from '#master-records/codes';
import { Code, Line, RecordInputDto } from '#master-records/record.dto';

export const REASON_CHARACTERS = 2000;

export class ReasonRecordDto {
  id!: number;
  @Enum('ReasonKind', REASON_KINDS)
  kind!: ReasonKind;
  code!: string;
  title!: string;
  /** What the applicant reads. */
  text!: string;
  isActive!: boolean;
}

export class ManagedReasonDto extends ReasonRecordDto {
  /** It has been cited, so it cannot be deleted. */
  inUse!: boolean;
  /** To send as `seen` when changing or deleting it. */
  stamp!: string;
}

export class ReasonQueryDto {
  @OneOf('Tipo', REASON_KINDS, { optional: true, enumName: 'ReasonKind' })
  kind?: ReasonKind;
}

export class ReasonInputDto extends RecordInputDto {
  @OneOf('Tipo', REASON_KINDS, { enumName: 'ReasonKind' })
  kind!: ReasonKind;

  @Code(CODE)
  code!: string;

  @Line('Título')
  title!: string;

  @Line('Texto', REASON_CHARACTERS)
  text!: string;
}
