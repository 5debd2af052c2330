import {
  Check,
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  type Relation,
  Unique,
  VirtualColumn,
} from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { isBlindConvocatoriaSql } from '#model/convocatorias/convocatoria.lifecycle';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { headsSql } from '#model/master-records/center-head.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { inSubsanacionSql } from '#model/subsanaciones/subsanacion.lifecycle';
import { User } from '#model/users/user.entity';
import {
  CentsColumn,
  CheckOneOf,
  IdColumn,
  InstantColumn,
  NameColumn,
} from '#platform/database/columns';
import { PROJECT_STATUSES, type ProjectStatus } from './project.lifecycle.js';

export interface Exclusion {
  reasons: { code: string; title: string; text: string }[];
  comment: string;
}

/** Title, centres and amount are those of the version in force; a draft has only its title here. */
@Entity('project')
@Unique(['convocatoriaId', 'registryNumber'])
// Their migration makes these two, since TypeORM cannot declare an order or an expression.
@Index('project_newest_idx', { synchronize: false })
@Index('project_newest_in_call_idx', { synchronize: false })
@Index('project_center_idx', ['centerId', 'convocatoriaId'])
@CheckOneOf('project_status_check', 'status', PROJECT_STATUSES)
@Check(
  'project_submitted_check',
  `num_nulls(registry_number, submitted_at, version_in_force_id, center_id, requested_amount)
    = CASE WHEN status = 'borrador' THEN 5 ELSE 0 END`,
)
export class Project {
  @IdColumn()
  id!: number;

  @Column('integer')
  convocatoriaId!: number;

  @ManyToOne(() => Convocatoria, { nullable: false })
  convocatoria!: Relation<Convocatoria>;

  @Index()
  @Column('integer')
  projectTypeId!: number;

  @ManyToOne(() => ProjectType, { nullable: false })
  projectType!: Relation<ProjectType>;

  @Index()
  @Column('integer')
  ownerId!: number;

  @ManyToOne(() => User, { nullable: false })
  owner!: Relation<User>;

  /** The coordinador who started it on its owner's behalf. */
  @Column('integer', { nullable: true }) @ForeignKey(() => User) filedById!: number | null;

  @VirtualColumn({
    type: 'jsonb',
    query: (project) =>
      `to_jsonb(ARRAY(SELECT user_id FROM coauthor WHERE project_id = ${project}.id))`,
  })
  coauthorIds!: number[];

  /** The accounts in the team of its version in force. */
  @VirtualColumn({
    type: 'jsonb',
    query: (project) => `to_jsonb(ARRAY(SELECT user_id FROM team_link
      WHERE project_id = ${project}.id AND user_id IS NOT NULL AND disowned_at IS NULL))`,
  })
  teamUserIds!: number[];

  /** Those who head one of its centres, or have since its call opened. */
  @VirtualColumn({
    type: 'jsonb',
    query: (project) => `to_jsonb(ARRAY(SELECT head.user_id FROM center_head head
      WHERE ${headsSql(project)}))`,
  })
  headUserIds!: number[];

  /** In Spanish: the endorsements that it lacks. Empty if it lacks none, and null if none was asked for. */
  @VirtualColumn({
    type: 'text',
    query: (project) => `SELECT gap FROM endorsement_standing WHERE project_id = ${project}.id`,
  })
  endorsementGap!: string | null;

  /** Until when its owner may submit after the close, if they have been allowed to. */
  @VirtualColumn({
    type: 'timestamptz',
    query: (project) => `SELECT until FROM late_applicant
      WHERE convocatoria_id = ${project}.convocatoria_id AND user_id = ${project}.owner_id`,
  })
  lateUntil!: Date | null;

  /** Whether its call is under blind review now. */
  @VirtualColumn({
    type: 'boolean',
    query: (project) => isBlindConvocatoriaSql(`${project}.convocatoria_id`),
  })
  blindReview!: boolean;

  /** It is loaded only when a query selects it by name. */
  @VirtualColumn({
    type: 'boolean',
    select: false,
    query: (project) => `SELECT ${inSubsanacionSql(`${project}.id`)}`,
  })
  inSubsanacion?: boolean;

  /** Random. It stands for the registry number under blind review. */
  @Column('text', { default: '' }) alias!: string;

  @Column('text')
  status!: ProjectStatus;

  /** While it is excluded: the reasons, as they read on that day. */
  @Column('jsonb', { nullable: true }) exclusion!: Exclusion | null;

  @NameColumn()
  title!: string;

  @Column('integer', { nullable: true })
  centerId!: number | null;

  @ManyToOne(() => EducationalCenter)
  center!: Relation<EducationalCenter> | null;

  @Column('integer', { array: true, default: '{}' }) partnerCenterIds!: number[];

  @CentsColumn({ nullable: true })
  requestedAmount!: number | null;

  /** How much of what is required a draft has, from 0 to 100. */
  @Column('smallint')
  progress!: number;

  @Column('integer', { nullable: true })
  registryNumber!: number | null;

  /** The time of the first submission. Like the registry number, later versions keep it. */
  @InstantColumn({ nullable: true })
  submittedAt!: Date | null;

  @Column('integer', { nullable: true })
  @ForeignKey('project_version')
  versionInForceId!: number | null;

  /** The corrector who reviews its final report. */
  @Index() @Column('integer', { nullable: true }) @ForeignKey(() => User) reviewerId!:
    number | null;

  /** The correctors who have been given one of its deliveries, and so can open it. */
  @Column('integer', { array: true, default: '{}' }) deliveryReviewerIds!: number[];

  @InstantColumn()
  createdAt!: Date;
}
