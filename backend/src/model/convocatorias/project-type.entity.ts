import { Column, Entity, ForeignKey, Index, ManyToOne, type Relation } from 'typeorm';
import { IdColumn, NameColumn } from '../../platform/database/columns.js';
import { Convocatoria } from './convocatoria.entity.js';
import { Rubric } from './rubric.entity.js';

/** A modalidad of a call. */
@Entity('project_type')
export class ProjectType {
  @IdColumn()
  id!: number;

  @Index()
  @Column('integer')
  @ForeignKey(() => Convocatoria, { onDelete: 'CASCADE' })
  convocatoriaId!: number;

  @NameColumn()
  name!: string;

  @Column('text')
  description!: string;

  /** The call's own copy. A published call has one for each type. */
  @Column('integer', { nullable: true })
  rubricId!: number | null;

  @ManyToOne(() => Rubric)
  rubric!: Relation<Rubric> | null;
}
