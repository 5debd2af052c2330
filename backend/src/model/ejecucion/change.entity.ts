import { Column, Entity, Index, ManyToOne, type Relation } from 'typeorm';
import type { TeamMember } from '#model/proyectos/content';
import { Project } from '#model/proyectos/project.entity';
import type { Day } from '#platform/clock/days';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import { CHANGE_STATUSES, type ChangeStatus } from './change.lifecycle.js';

export const CHANGE_KINDS = ['equipo', 'presupuesto', 'plazo', 'responsable'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** Somebody leaves, somebody joins, or both. */
export interface TeamChange {
  kind: 'equipo';
  leaves?: { stintKey: string; name: string; lastDay: Day };
  joins?: Omit<TeamMember, 'id'> & { firstDay: Day };
}

/** One centre's money in one section of the budget. */
export interface Pot {
  sectionId: string;
  centerId: number;
}

export interface BudgetMove {
  kind: 'presupuesto';
  from: Pot;
  to: Pot;
  amount: number;
  /** The version whose budget it moves. A reformulation leaves it without effect. */
  versionId: number;
}

export interface Postponement {
  kind: 'plazo';
  /** It is null for the justification. */
  deliveryId: number | null;
  dueOn: Day;
}

export interface OwnerChange {
  kind: 'responsable';
  formerOwnerId: number;
  ownerId: number;
  firstDay: Day;
}

export type ChangeDetails = TeamChange | BudgetMove | Postponement | OwnerChange;

/** What was resolved is never rewritten. The team and the budget on any day follow from the granted changes. */
@Entity('project_change')
@CheckOneOf('project_change_status_check', 'status', CHANGE_STATUSES)
export class ProjectChange<Details extends ChangeDetails = ChangeDetails> {
  @IdColumn() id!: number;

  @Index() @Column('integer') projectId!: number;

  @ManyToOne(() => Project, { nullable: false }) project!: Relation<Project>;

  @Column('jsonb') details!: Details;

  @Column('text') reason!: string;

  @Column('text') status!: ChangeStatus;

  @InstantColumn() askedAt!: Date;

  /** It fell within the call's margin, so nobody decided it. */
  @Column('boolean', { default: false }) isWithinMargin!: boolean;

  @InstantColumn({ nullable: true }) decidedAt!: Date | null;

  /** Why it was granted, refused or left without effect. */
  @Column('text', { default: '' }) answer!: string;
}
