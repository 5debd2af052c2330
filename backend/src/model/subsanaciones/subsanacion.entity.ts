import {
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  OneToMany,
  type Relation,
  Unique,
} from 'typeorm';
import type { FormDefinition } from '#model/convocatorias/form';
import { type EndorsementTarget, isEndorsementTarget } from '#model/endorsements/endorsement.scope';
import type { RequestedDocument } from '#model/proyectos/content';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { idIn, type Target } from '#model/proyectos/targets';
import { User } from '#model/users/user.entity';
import type { Day } from '#platform/clock/days';
import { CentsColumn, CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import { SUBSANACION_KINDS, type SubsanacionKind } from './subsanacion-kinds.js';
import { SUBSANACION_STATUSES, type SubsanacionStatus } from './subsanacion.lifecycle.js';

/** The form with the award as the budget's maximum, while a reformulation is being answered. */
export function formUnder(
  subsanacion: Subsanacion | undefined,
  form: FormDefinition,
): FormDefinition {
  if (!subsanacion?.budgetCap) return form;
  const limits = form.limits && {
    ...form.limits,
    amountPerPartnerCenter: undefined,
    amountCeiling: undefined,
    fixedAmounts: undefined,
  };
  return { ...form, limits, maxAmount: subsanacion.budgetCap };
}

export const EXTENSION_STATUSES = ['solicitada', 'concedida', 'denegada'] as const;

export interface Extension {
  status: (typeof EXTENSION_STATUSES)[number];
  workingDays: number;
  reason: string;
  answer?: string;
}

/** An item as it is asked for, before it is tied to a version. */
export interface RequestedItem {
  target: string;
  title?: string;
  message: string;
  reasonId?: number;
}

@Entity('subsanacion')
@CheckOneOf('subsanacion_status_check', 'status', SUBSANACION_STATUSES)
@CheckOneOf('subsanacion_kind_check', 'kind', SUBSANACION_KINDS)
@Index('subsanacion_one_open_idx', ['projectId'], {
  unique: true,
  where: `status IN ('pendiente', 'respondida')`,
})
export class Subsanacion {
  @IdColumn()
  id!: number;

  @Index()
  @Column('integer')
  projectId!: number;

  @ManyToOne(() => Project, { nullable: false })
  project!: Relation<Project>;

  @Column('text')
  kind!: SubsanacionKind;

  @Column('text')
  status!: SubsanacionStatus;

  /** For a reformulation: the award that the budget has to fit. */
  @CentsColumn({ nullable: true }) budgetCap!: number | null;

  /** Its place among the project's subsanaciones of its kind, from 1. */
  @Column('integer', { default: 1 }) round!: number;

  /** What reviewers found while it was open, which waits for the next round. */
  @Column('jsonb', { default: [] }) notedItems!: RequestedItem[];

  @OneToMany(() => SubsanacionItem, (item) => item.subsanacion)
  items!: Relation<SubsanacionItem>[];

  @Column('integer')
  @ForeignKey(() => User)
  requestedById!: number;

  @InstantColumn()
  createdAt!: Date;

  /** The term as it was notified: its first day is the one after this. */
  @Column('date')
  noticeDay!: Day;

  @Column('integer')
  workingDays!: number;

  /** The working days that extensions have added. */
  @Column('integer', { default: 0 }) addedDays!: number;

  @Column('jsonb', { nullable: true }) extension!: Extension | null;

  /** The last instant that is still in time. */
  @InstantColumn()
  deadline!: Date;

  /** The term reaches a year whose holidays were not loaded. */
  @Column('boolean')
  deadlineIsProvisional!: boolean;

  /** It runs from the opening of its notice. Until then, `noticeDay` is the latest that it can be. */
  @Column('boolean', { default: false }) fromAccess!: boolean;

  /** The version that was in force when it was requested. */
  @Column('integer')
  @ForeignKey(() => ProjectVersion)
  baseVersionId!: number;

  @Column('integer', { nullable: true })
  @ForeignKey(() => ProjectVersion)
  answerVersionId!: number | null;

  @InstantColumn({ nullable: true })
  respondedAt!: Date | null;

  @InstantColumn({ nullable: true })
  closedAt!: Date | null;

  /** Why it ended with no verdict. */
  @Column('text', { nullable: true })
  closingReason!: string | null;
}

@Entity('subsanacion_item')
@Unique(['subsanacionId', 'target'])
export class SubsanacionItem {
  @IdColumn()
  id!: number;

  @Column('integer')
  subsanacionId!: number;

  @ManyToOne(() => Subsanacion, (subsanacion) => subsanacion.items, { nullable: false })
  subsanacion!: Relation<Subsanacion>;

  @Column('text')
  target!: Target | EndorsementTarget;

  /** What correcting the target may newly require. It unlocks, and is accepted or rejected, with it. */
  @Column('text', { array: true, default: '{}' }) reveals!: Target[];

  /** It asks for a document that the form does not. */
  @Column('boolean', { default: false }) isNewDocument!: boolean;

  /** The target's name when it was requested. */
  @Column('text')
  label!: string;

  @Column('text')
  message!: string;

  /** Null until it is verified. */
  @Column('boolean', { nullable: true })
  accepted!: boolean | null;

  @Column('text', { nullable: true })
  verifierComment!: string | null;
}

export function targetsOfItems(
  items: readonly Pick<SubsanacionItem, 'target' | 'reveals'>[],
): Target[] {
  return items.flatMap(({ target, reveals }) =>
    isEndorsementTarget(target) ? reveals : [target, ...reveals],
  );
}

export function newDocumentsOf(
  items: readonly Pick<SubsanacionItem, 'target' | 'label' | 'isNewDocument'>[],
): RequestedDocument[] {
  return items
    .filter(({ isNewDocument }) => isNewDocument)
    .map(({ target, label }) => ({ id: idIn(target as Target), title: label }));
}
