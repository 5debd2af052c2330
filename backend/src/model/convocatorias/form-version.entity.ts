import { Column, Entity, ForeignKey, Unique } from 'typeorm';
import { IdColumn, InstantColumn } from '#platform/database/columns';
import type { FormDefinition } from './form.js';
import { ProjectType } from './project-type.entity.js';

/** Immutable. The highest number is the type's current form; a submitted project keeps its own. */
@Entity('form_version')
@Unique(['projectTypeId', 'number'])
export class FormVersion {
  @IdColumn()
  id!: number;

  @Column('integer')
  @ForeignKey(() => ProjectType, { onDelete: 'CASCADE' })
  projectTypeId!: number;

  @Column('integer')
  number!: number;

  @Column('jsonb')
  definition!: FormDefinition;

  @InstantColumn()
  createdAt!: Date;
}
