import { Check, Column, Entity, ManyToOne, type Relation } from 'typeorm';
import { Calendar } from '#model/master-records/calendar.entity';
import type { Day } from '#platform/clock/days';
import {
  CentsColumn,
  CheckOneOf,
  IdColumn,
  InstantColumn,
  NameColumn,
} from '#platform/database/columns';

/** What is stored. While `publicada`, the status follows from the dates and the clock. */
const CONVOCATORIA_STAGES = [
  'borrador',
  'publicada',
  'provisional',
  'resuelta',
  'archivada',
  'anulada',
] as const;
export type ConvocatoriaStage = (typeof CONVOCATORIA_STAGES)[number];

/** Those in which projects are still admitted and scored. An upheld alegación can ask for both. */
export const UNRESOLVED_STAGES: readonly ConvocatoriaStage[] = ['publicada', 'provisional'];

export const RESOLVED_STAGES: readonly ConvocatoriaStage[] = ['resuelta', 'archivada'];

export const ALLOCATION_RULES = ['detener', 'saltar', 'parcial', 'prorrata'] as const;
export type AllocationRule = (typeof ALLOCATION_RULES)[number];

export const THIRD_READING_RULES = ['todas', 'dos_proximas'] as const;
export type ThirdReadingRule = (typeof THIRD_READING_RULES)[number];

/** The term of an individual notice runs from its issue, or from its first opening. */
export const TERM_STARTS = ['emision', 'acceso'] as const;
export type TermStart = (typeof TERM_STARTS)[number];

export interface CommitteeMember {
  name: string;
  position: string;
  /** The account with which they read the call's projects and ranking. */
  userId?: number | null;
}

@Entity('convocatoria')
@CheckOneOf('convocatoria_stage_check', 'stage', CONVOCATORIA_STAGES)
@CheckOneOf('convocatoria_allocation_rule_check', 'allocation_rule', ALLOCATION_RULES)
@CheckOneOf('convocatoria_third_reading_rule_check', 'third_reading_rule', THIRD_READING_RULES)
@CheckOneOf('convocatoria_terms_from_check', 'terms_from', TERM_STARTS)
@Check('convocatoria_dates_check', 'opens_at <= closes_at')
@Check('convocatoria_credit_check', 'credit >= 0')
@Check(
  'convocatoria_published_term_check',
  `stage = 'borrador' OR (opens_at IS NOT NULL AND closes_at IS NOT NULL)`,
)
export class Convocatoria {
  @IdColumn()
  id!: number;

  @NameColumn()
  title!: string;

  /** Markdown. */
  @Column('text')
  bases!: string;

  /** Markdown. Applicants read it before they submit. */
  @Column('text', { default: '' }) privacyNotice!: string;

  @Column('text')
  stage!: ConvocatoriaStage;

  @InstantColumn({ nullable: true })
  opensAt!: Date | null;

  /** The last instant that is still in time. */
  @InstantColumn({ nullable: true })
  closesAt!: Date | null;

  /** While the call is closed by hand, this is the last day that its term would have had. */
  @Column('date', { nullable: true }) plannedCloseOn!: Day | null;

  @Column('integer')
  calendarId!: number;

  @ManyToOne(() => Calendar, { nullable: false })
  calendar!: Relation<Calendar>;

  @CentsColumn()
  credit!: number;

  @Column('text')
  allocationRule!: AllocationRule;

  @Column('integer')
  evaluatorsPerProject!: number;

  @Column('text', { default: 'todas' }) thirdReadingRule!: ThirdReadingRule;

  @Column('boolean', { default: false }) blindReview!: boolean;

  /** Once it is published, anybody can read it under /publico. */
  @Column('boolean', { default: false }) isPublic!: boolean;

  /** Its funded projects can have a card in the bank, whether or not the call itself is public. */
  @Column('boolean', { default: false }) hasBank!: boolean;

  /** The term of a subsanación, in working days. */
  @Column('integer')
  subsanacionDays!: number;

  @Column('boolean', { default: false }) subsanacionExtendable!: boolean;

  /** The term is in working days. With zero, the resolución can follow the provisional list at once. */
  @Column('integer', { default: 10 }) alegacionDays!: number;

  @Column('integer', { default: 10 }) acceptanceDays!: number;

  @Column('text', { default: 'emision' }) termsFrom!: TermStart;

  /** How many projects may be in the running for one owner, and for one lead centre. */
  @Column('integer', { nullable: true }) maxPerPresentador!: number | null;

  @Column('integer', { nullable: true }) maxPerCenter!: number | null;

  @Column('jsonb', { default: [] }) committee!: CommitteeMember[];

  @Column('date', { nullable: true }) evaluationsDueOn!: Day | null;

  @Column('date', { nullable: true }) executionStartsOn!: Day | null;

  @Column('date', { nullable: true }) executionEndsOn!: Day | null;

  @Column('date', { nullable: true }) justificationDueOn!: Day | null;

  @InstantColumn()
  createdAt!: Date;

  @InstantColumn({ nullable: true })
  anonymisedAt!: Date | null;
}
