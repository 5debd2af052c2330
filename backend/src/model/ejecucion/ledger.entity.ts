import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { Project } from '#model/proyectos/project.entity';
import { User } from '#model/users/user.entity';
import type { Day } from '#platform/clock/days';
import { CentsColumn, CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';

export const PAYMENT_KINDS = ['pago', 'reintegro'] as const;
export type PaymentKind = (typeof PAYMENT_KINDS)[number];

/** Money that went to a centre or came back from it. A trigger refuses any change: a mistake is reversed by another entry. */
@Entity('ledger_entry')
@CheckOneOf('ledger_entry_kind_check', 'kind', PAYMENT_KINDS)
@Check('ledger_entry_amount_check', 'amount > 0')
export class LedgerEntry {
  @IdColumn() id!: number;

  @Index() @Column('integer') @ForeignKey(() => Project) projectId!: number;

  @Column('integer') @ForeignKey(() => EducationalCenter) centerId!: number;

  @Column('text') kind!: PaymentKind;

  @CentsColumn() amount!: number;

  @Column('date') day!: Day;

  @Column('text') reference!: string;

  /** A reversal repeats the entry that it cancels, and says why. */
  @Column('integer', { nullable: true, unique: true }) @ForeignKey(() => LedgerEntry) reversesId!:
    number | null;

  @Column('text', { default: '' }) reason!: string;

  @Column('integer') @ForeignKey(() => User) recordedById!: number;

  @InstantColumn() recordedAt!: Date;
}

/** What a project's ledger comes to, kept for the tasks of a call that follows its payments. */
@Entity('ledger_standing')
export class LedgerStanding {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;

  @CentsColumn() toPay!: number;

  @CentsColumn() toRefund!: number;

  /** What each centre has to refund, by its id. */
  @Column('jsonb') debts!: Record<number, number>;

  /** What the running term was opened for, before any refund. */
  @Column('jsonb') claimed!: Record<number, number>;
}

/** How a project was closed. Those that the first release closed have none. */
@Entity('closure')
export class Closure {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;

  /** What was taken as justified of each centre, by its id. */
  @Column('jsonb') justified!: Record<number, number>;

  @Column('boolean') awaitsCertificates!: boolean;
}
