import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { IdColumn, NameColumn } from '#platform/database/columns';
import { Convocatoria } from './convocatoria.entity.js';
import type { RubricDefinition } from './rubric.js';

/** A rubric of the library, or a call's own copy, which changes to the library do not reach. */
@Entity('rubric')
export class Rubric {
  @IdColumn()
  id!: number;

  /** It is null for a rubric of the library. */
  @Index()
  @Column('integer', { nullable: true })
  @ForeignKey(() => Convocatoria, { onDelete: 'CASCADE' })
  convocatoriaId!: number | null;

  @Column('integer', { nullable: true })
  @ForeignKey(() => Rubric, { onDelete: 'SET NULL' })
  copiedFromId!: number | null;

  @NameColumn()
  name!: string;

  @Column('text')
  description!: string;

  @Column('jsonb')
  definition!: RubricDefinition;
}
