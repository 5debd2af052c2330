import {
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  PrimaryColumn,
  type Relation,
} from 'typeorm';
import { StoredFile } from '#model/files/stored-file.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import type { Day } from '#platform/clock/days';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import {
  ENDORSEMENT_KINDS,
  ENDORSEMENT_STATUSES,
  type EndorsementKind,
  type EndorsementStatus,
} from './endorsement.lifecycle.js';

/** `solicitud` is the owner's own acceptance, which submitting the project gives. */
export const ENDORSEMENT_CHANNELS = ['portal', 'enlace', 'documento', 'solicitud'] as const;
export type EndorsementChannel = (typeof ENDORSEMENT_CHANNELS)[number];

/** What one centre, company or member is asked of one project. An answer is never overwritten: it is superseded. */
@Entity('endorsement')
@CheckOneOf('endorsement_kind_check', 'kind', ENDORSEMENT_KINDS)
@CheckOneOf('endorsement_status_check', 'status', ENDORSEMENT_STATUSES)
@Index('endorsement_current_idx', ['projectId', 'partyKey'], {
  unique: true,
  where: 'superseded_at IS NULL',
})
@Index('endorsement_pending_idx', ['centerId'], {
  where: `status = 'pendiente' AND superseded_at IS NULL`,
})
export class Endorsement {
  @IdColumn() id!: number;

  @Index() @Column('integer') projectId!: number;
  @ManyToOne(() => Project, { nullable: false }) project!: Relation<Project>;

  @Column('text') kind!: EndorsementKind;
  /** It tells this party from the project's others, in every version. */
  @Column('text') partyKey!: string;
  @Column('text') name!: string;

  /** The change that it is asked to agree to after the award, and that change in Spanish. */
  @Index() @Column('integer', { nullable: true }) changeId!: number | null;

  @Column('text', { default: '' }) about!: string;

  @Column('integer', { nullable: true }) centerId!: number | null;
  @ManyToOne(() => EducationalCenter) center!: Relation<EducationalCenter> | null;

  /** A company's or a member's. A centre's is looked up in the directory each time. */
  @Column('text', { nullable: true }) email!: string | null;

  /** The digest of the party's own part. A version that changes it asks again. */
  @Column('text') partDigest!: string;

  @Column('text') status!: EndorsementStatus;
  @InstantColumn() askedAt!: Date;
  @InstantColumn({ nullable: true }) supersededAt!: Date | null;

  /** The last day on which the project's authors, or staff, sent a reminder. */
  @Column('date', { nullable: true }) remindedOn!: Day | null;
  /** Names the deadline and the stage of the portal's own last reminder. */
  @Column('text', { default: '' }) chasedAs!: string;

  @InstantColumn({ nullable: true }) answeredAt!: Date | null;
  /** The party answered after the term that then ran. */
  @Column('boolean', { default: false }) isLate!: boolean;

  /** The version that was in force when it was answered. */
  @Column('integer', { nullable: true }) versionId!: number | null;
  @ManyToOne(() => ProjectVersion) version!: Relation<ProjectVersion> | null;

  @Column('text', { nullable: true }) channel!: EndorsementChannel | null;
  /** Who gave the answer, as they were called then. */
  @Column('text', { nullable: true }) signedBy!: string | null;
  /** Why it was refused or dispensed with. */
  @Column('text', { nullable: true }) reason!: string | null;

  /** The signed document from which staff recorded it. */
  @Column('integer', { nullable: true }) fileId!: number | null;
  @ManyToOne(() => StoredFile) file!: Relation<StoredFile> | null;
}

/** A one-use link. A reminder adds another, and the answer deletes them all. */
@Entity('endorsement_link')
export class EndorsementLink {
  @PrimaryColumn('text') tokenHash!: string;
  @Index() @Column('integer') @ForeignKey(() => Endorsement) endorsementId!: number;
  @Column('text') sentTo!: string;
  @InstantColumn() expiresAt!: Date;
}

/** What a project's endorsements come to, kept so that no list has to work it out. */
@Entity('endorsement_standing')
export class EndorsementStanding {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;
  /** In Spanish: what keeps it from being admitted. It is empty when nothing does. */
  @Column('text') gap!: string;
}
