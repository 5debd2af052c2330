import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import type { FormSection } from '#model/convocatorias/form';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import type { Day } from '#platform/clock/days';

/** How a call follows its projects after the award. A call with no row has `USUAL_PLAN`. */
@Entity('execution_plan')
export class ExecutionPlan {
  @PrimaryColumn('integer')
  @ForeignKey(() => Convocatoria, { onDelete: 'CASCADE' })
  convocatoriaId!: number;

  /** Its payments are recorded in the portal, which then says what is to pay and to recover. */
  @Column('boolean') followsPayments!: boolean;

  /** The part of each award that is due on acceptance. */
  @Column('double precision') advancePercent!: number;

  /** The term to refund, in working days. */
  @Column('integer') refundDays!: number;

  /** Where and how a centre pays a refund, such as the account and the reference to quote. */
  @Column('text', { default: '' }) refundInstructions!: string;

  /** The last day to ask for a change. */
  @Column('date', { nullable: true }) changesUntil!: Day | null;

  /** The part of its award that a project can move between sections, in all, with no decision. */
  @Column('double precision') freeMovePercent!: number;

  /** Certificates wait for staff even where the team has not changed. */
  @Column('boolean') confirmsCertificates!: boolean;
}

export const USUAL_PLAN: Omit<ExecutionPlan, 'convocatoriaId'> = {
  followsPayments: false,
  advancePercent: 0,
  refundDays: 20,
  refundInstructions: '',
  changesUntil: null,
  freeMovePercent: 0,
  confirmsCertificates: false,
};

/** Something that every funded project of a type sends before its justification. */
export interface PlannedDelivery {
  id: string;
  title: string;
  dueOn: Day;
  sections: FormSection[];
}

export interface RoleHours {
  roleId: string;
  hours: number;
}

/** What a project type delivers and certifies. Unlike its form, it can change after the resolución. */
@Entity('type_plan')
export class TypePlan {
  @PrimaryColumn('integer')
  @ForeignKey(() => ProjectType, { onDelete: 'CASCADE' })
  projectTypeId!: number;

  @Column('jsonb') deliveries!: PlannedDelivery[];

  /** The questions that go with the account of expenses. */
  @Column('jsonb') finalSections!: FormSection[];

  /** The hours that serving the whole execution certifies, for a role with none of its own. */
  @Column('double precision') certifiedHours!: number;

  @Column('jsonb') roleHours!: RoleHours[];
}
