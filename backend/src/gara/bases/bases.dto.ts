import { ConnectionInUseDto } from '#gara/providers/providers.dto';
import { ListOf } from '#platform/http/collection.decorators';
import { ActionDto } from '#platform/http/common.dto';
import { Cents, Id, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { FINDING_GROUPS, type FindingGroup } from './catalogue.js';

export class BasesFindingDto {
  /** Its position, which `unticked` names. */
  id!: number;
  @Enum('FindingGroup', FINDING_GROUPS) group!: FindingGroup;
  label!: string;
  /** In words. It is empty where the label says all. */
  value!: string;
  passage!: string;
  /** Null for a DOCX or an ODT that does not say where its pages end. */
  page!: number | null;
  /** The heading that the passage is under, or empty. */
  heading!: string;
}

export class DiscardDto {
  label!: string;
  reason!: string;
}

export class ReadingChoicesDto {
  @Text('Título', { max: 200, blank: true }) title!: string;

  /** The ids of the findings to leave out. */
  @ListOf('Datos descartados', { type: 'integer' }, Number.isInteger, { max: 1000 })
  unticked!: number[];

  /** For the types whose maximum was not found. */
  @Cents('Importe máximo por proyecto', { nullable: true }) maxAmount!: number | null;
}

export class BasesReadingDto extends ReadingChoicesDto {
  stamp!: string;
  fileName!: string;
  findings!: BasesFindingDto[];
  /** What the model gave and the document does not bear out. */
  discards!: DiscardDto[];
  /** What could not be read, or was not sent to the model. */
  notes!: string[];
  /** The portal would refuse the draft for these. */
  obstacles!: string[];
  /** Sums that do not add up. */
  warnings!: string[];
  /** What was not found, and what the draft has instead. */
  missing!: string[];
  /** Whether some type needs `maxAmount`. */
  asksMaximum!: boolean;
  /** The draft that was made of it. */
  convocatoriaId!: number | null;
}

export class FromBasesDto {
  /** Where a document would be sent. */
  recipient!: ConnectionInUseDto | null;
  read!: ActionDto;
  /** The caller's last one. */
  reading!: BasesReadingDto | null;
}

export class DraftFromBasesDto {
  @Id('Calendario') calendarId!: number;
}

export class BasesFileDto {
  fileId!: number;
  /** What Gara cannot read of it, or null. */
  trouble!: string | null;
}
