import { CHANGE_KINDS, type ChangeKind, type Pot } from '#model/ejecucion/change.entity';
import { CHANGE_STATUSES, type ChangeStatus } from '#model/ejecucion/change.lifecycle';
import {
  ENDORSEMENT_STATUSES,
  type EndorsementStatus,
} from '#model/endorsements/endorsement.lifecycle';
import { Nested } from '#platform/http/collection.decorators';
import { ActionDto, ReasonDto } from '#platform/http/common.dto';
import { CalendarDay, Cents, Email, Id, Key, OneOf, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';

export class LeaverDto {
  /** The `key` of one of the execution's `team`. */
  @Text('Quién sale', { max: 300 }) stintKey!: string;

  @CalendarDay('Su último día') lastDay!: string;
}

export class JoinerDto {
  @Text('Nombre', { max: 200 }) name!: string;

  @Email('Correo electrónico') email!: string;

  @Text('NIF', { max: 20, optional: true, blank: true }) taxId?: string;

  @Id('Centro') centerId!: number;

  /** The id of one of the form's team roles, or free text if it has none. */
  @Text('Función', { max: 200 }) role!: string;

  @CalendarDay('Su primer día') firstDay!: string;
}

export class PotDto implements Pot {
  @Key('Partida') sectionId!: string;

  @Id('Centro') centerId!: number;
}

const OPTIONAL = { optional: true };

/** Each kind reads its own fields. */
export class AskChangeDto extends ReasonDto {
  @OneOf('Clase de cambio', CHANGE_KINDS, { enumName: 'ChangeKind' }) kind!: ChangeKind;

  /** For `equipo`, with `joins` or without it. */
  @Nested('Baja', LeaverDto, OPTIONAL) leaves?: LeaverDto;

  @Nested('Alta', JoinerDto, OPTIONAL) joins?: JoinerDto;

  /** For `presupuesto`, with `to` and `amount`. */
  @Nested('Origen', PotDto, OPTIONAL) from?: PotDto;

  @Nested('Destino', PotDto, OPTIONAL) to?: PotDto;

  @Cents('Importe', { min: 1, optional: true }) amount?: number;

  /** For `plazo`. Left out, it is the justification that is put off. */
  @Id('Entrega', OPTIONAL) deliveryId?: number;

  /** For `responsable`: one of the project's co-authors. */
  @Id('Nueva persona responsable', OPTIONAL) ownerId?: number;

  /** For `plazo`, the new last day. For `responsable`, the new owner's first. */
  @CalendarDay('Día', OPTIONAL) day?: string;
}

export class GrantChangeDto {
  @Text('Observaciones', { max: 2000, optional: true, blank: true }) reason?: string;
}

export class ComparedDto {
  label!: string;

  before!: string;

  after!: string;
}

export class ChangeEndorsementDto {
  name!: string;

  @Enum('EndorsementStatus', ENDORSEMENT_STATUSES) status!: EndorsementStatus;
}

export class ChangeActionsDto {
  grant?: ActionDto;
  refuse?: ActionDto;
  withdraw?: ActionDto;
}

export class ChangeDto {
  id!: number;

  @Enum('ChangeKind', CHANGE_KINDS) kind!: ChangeKind;

  @Enum('ChangeStatus', CHANGE_STATUSES) status!: ChangeStatus;

  /** In Spanish: what changes. */
  summary!: string;

  reason!: string;

  askedAt!: Date;

  decidedAt!: Date | null;

  /** In Spanish: why it ended as it did. */
  answer!: string;

  /** In Spanish, while it awaits its decision: what granting it now would do. */
  comparison!: ComparedDto[];

  /** Those whose word it needs. */
  endorsements!: ChangeEndorsementDto[];

  actions!: ChangeActionsDto;

  /** To send as `seen` with the decision. */
  stamp!: string;
}
