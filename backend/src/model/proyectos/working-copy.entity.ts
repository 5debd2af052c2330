import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns.js';
import type { Autosaved } from '../../platform/saves/versioned-save.js';
import { ContentColumns } from './content.columns.js';
import { Project } from './project.entity.js';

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
}
