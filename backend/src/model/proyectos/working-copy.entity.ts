import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '#platform/database/columns';
import type { Autosaved } from '#platform/saves/versioned-save';
import { ContentColumns } from './content.columns.js';
import { Project } from './project.entity.js';

/** `inactive` names a centre or a family that a new draft could not take from its starting point. */
export const FORM_CHANGE_KINDS = ['added', 'changed', 'removed', 'inactive'] as const;

export interface FormChange {
  kind: (typeof FORM_CHANGE_KINDS)[number];
  label: string;
  /** What was written there and has no place in the new form. */
  formerText?: string;
}

/** Who last saved a part, and when. The instants are milliseconds since 1970. */
export interface Writing {
  userId: number;
  at: number;
  /** When the history last took, or had no need of, a copy of that part. */
  since: number;
}

/** Saves as one types and may be incomplete. Only the project's authors ever see it. */
@Entity('working_copy')
export class WorkingCopy extends ContentColumns implements Autosaved {
  @PrimaryColumn('integer')
  @ForeignKey(() => Project, { onDelete: 'CASCADE' })
  projectId!: number;

  @Column('integer')
  version!: number;

  @Column('text', { nullable: true })
  lastSaveDigest!: string | null;

  @InstantColumn()
  savedAt!: Date;

  /** How the form differs from the one that this was written on, until an author dismisses it. */
  @Column('jsonb', { default: [] }) formChanges!: FormChange[];

  /** Who last wrote each part, by target. A part that nobody has saved has no entry. */
  @Column('jsonb', { default: {} }) writings!: Record<string, Writing>;
}
