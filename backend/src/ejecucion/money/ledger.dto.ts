import { DeadlineDto } from '#deadlines/deadline.dto';
import { PAYMENT_KINDS, type PaymentKind } from '#model/ejecucion/ledger.entity';
import { PROJECT_STATUSES, type ProjectStatus } from '#model/proyectos/project.lifecycle';
import { ActionDto, NamedDto } from '#platform/http/common.dto';
import { CalendarDay, Cents, Flag, Id, OneOf, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import type { LedgerFigures } from './ledger.js';

export class PaymentDto {
  @Id('Centro') centerId!: number;

  @OneOf('Clase de apunte', PAYMENT_KINDS, { enumName: 'PaymentKind' }) kind!: PaymentKind;

  @Cents('Importe', { min: 1 }) amount!: number;

  @CalendarDay('Día') day!: string;

  /** The treasury's own. A payment that repeats another in everything, this included, is entered once. */
  @Text('Referencia', { max: 120, optional: true, blank: true }) reference?: string;

  /** It was paid although the award had been lowered or lost. It is recorded all the same, and its excess is claimed back. */
  @Flag('Pago indebido', { optional: true }) undue?: boolean;
}

/** Amounts are cents. Once the project is settled, justified = paid − refunded + toPay − toRefund. */
export class LedgerFiguresDto implements LedgerFigures {
  awarded!: number;

  paid!: number;

  /** It is zero until the justification is approved. */
  justified!: number;

  /** What is left of the advance or, once it is settled, of what was justified. */
  toPay!: number;

  toRefund!: number;

  refunded!: number;
}

export class LedgerLineDto extends LedgerFiguresDto {
  projectId!: number;

  registryNumber!: number;

  title!: string;

  @Enum('ProjectStatus', PROJECT_STATUSES) status!: ProjectStatus;

  centerId!: number;

  centerCode!: string;

  center!: string;
}

export class LedgerDto {
  items!: LedgerLineDto[];

  /** How many lines there are. */
  total!: number;

  sums!: LedgerFiguresDto;
}

export class LedgerEntryDto {
  id!: number;

  center!: NamedDto;

  @Enum('PaymentKind', PAYMENT_KINDS) kind!: PaymentKind;

  amount!: number;

  day!: string;

  reference!: string;

  /** Why it was reversed, if it was. It then counts for nothing. */
  reversedBecause!: string | null;

  reverse?: ActionDto;
}

export class ProjectLedgerDto {
  /** Its call records payments in the portal. If not, only `awarded` and `justified` say anything. */
  followsPayments!: boolean;

  settled!: boolean;

  lines!: LedgerLineDto[];

  sums!: LedgerFiguresDto;

  entries!: LedgerEntryDto[];

  /** The term to refund, while there is something to. */
  refundTerm!: DeadlineDto | null;
  /** Where and how a refund is paid. Empty if the call does not say. */
  refundInstructions!: string;

  record?: ActionDto;

  /** To send as `seen` with a payment. */
  stamp!: string;
}
