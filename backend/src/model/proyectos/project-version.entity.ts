import { Check, Column, Entity, ForeignKey, Unique } from 'typeorm';
import { CentsColumn, CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import { User } from '#model/users/user.entity';
import { ContentColumns } from './content.columns.js';
import { Project } from './project.entity.js';

/** `verificacion` holds the accepted part of an answer that was partly rejected. */
export const VERSION_CAUSES = ['solicitud', 'subsanacion', 'verificacion'] as const;
export type VersionCause = (typeof VERSION_CAUSES)[number];

/** What was submitted. Immutable: a trigger refuses any change. */
@Entity('project_version')
@Unique(['projectId', 'number'])
@CheckOneOf('project_version_cause_check', 'cause', VERSION_CAUSES)
@Check('project_version_amount_check', 'requested_amount >= 0')
export class ProjectVersion extends ContentColumns {
  @IdColumn()
  id!: number;

  @Column('integer')
  @ForeignKey(() => Project)
  projectId!: number;

  @Column('integer')
  number!: number;

  @Column('text')
  cause!: VersionCause;

  @CentsColumn()
  requestedAmount!: number;

  /** The files that its content names. */
  @Column('integer', { array: true })
  fileIds!: number[];

  /** SHA-256 of the content and of its files' own digests. */
  @Column('text')
  digest!: string;

  /** Random, so that a receipt can name this version without letting others be guessed. */
  @Column('text', { unique: true })
  receiptCode!: string;

  @Column('integer')
  @ForeignKey(() => User)
  submittedById!: number;

  @InstantColumn()
  submittedAt!: Date;
}
