import { Column, Entity, ForeignKey, Index, ManyToOne, type Relation } from 'typeorm';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import { FormVersion } from '#model/convocatorias/form-version.entity';
import { User } from '#model/users/user.entity';
import type { Target } from './targets.js';
import { WorkingCopy } from './working-copy.entity.js';

/**
 * Why a text left the working copy: its writer changed it, someone else did, it was discarded,
 * it clashed with another, it could not be saved, or the form no longer had a place for it.
 */
export const EARLIER_TEXT_CAUSES = [
  'edited',
  'overwritten',
  'discarded',
  'clash',
  'unsaved',
  'form',
] as const;
export type EarlierTextCause = (typeof EARLIER_TEXT_CAUSES)[number];

/** What one part of a working copy used to hold. Only the project's authors ever see it. */
@Entity('earlier_text')
@Index('earlier_text_part_idx', ['projectId', 'target'])
@CheckOneOf('earlier_text_cause_check', 'cause', EARLIER_TEXT_CAUSES)
export class EarlierText {
  @IdColumn()
  id!: number;

  @Column('integer')
  @ForeignKey(() => WorkingCopy, { onDelete: 'CASCADE' })
  projectId!: number;

  /** Null for a text that the form lost, whose value is then its plain words. */
  @Column('text', { nullable: true }) target!: Target | null;

  @Column('text') label!: string;

  /** The form that the value was written on. */
  @Column('integer')
  formVersionId!: number;

  @ManyToOne(() => FormVersion, { nullable: false })
  formVersion!: Relation<FormVersion>;

  @Column('jsonb') value!: NonNullable<unknown>;

  @Column('text') cause!: EarlierTextCause;

  /** The characters of the value. */
  @Column('integer') size!: number;

  /** The characters of it that were missing from what replaced it. */
  @Column('integer') lost!: number;

  @Column('integer', { nullable: true }) writerId!: number | null;

  @ManyToOne(() => User)
  writer!: Relation<User> | null;

  @InstantColumn()
  writtenAt!: Date;
}
