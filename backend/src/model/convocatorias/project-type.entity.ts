import {
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  type Relation,
  VirtualColumn,
} from 'typeorm';
import { CentsColumn, IdColumn, NameColumn } from '#platform/database/columns';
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

  @Column('integer', { nullable: true }) maxAwards!: number | null;

  /** The part of the credit that only this type's projects compete for. */
  @CentsColumn({ nullable: true }) creditShare!: number | null;

  /** It repeats its form's `limits.noMoney`, which cannot change once a project is submitted. */
  @Column('boolean', { default: false }) noMoney!: boolean;

  @VirtualColumn({
    type: 'boolean',
    query: (type) =>
      `SELECT EXISTS (SELECT FROM rubric WHERE id = ${type}.rubric_id AND definition -> 'merits' IS NOT NULL)`,
  })
  hasMerits!: boolean;

  /** The call's own copy. A published call has one for each type. */
  @Column('integer', { nullable: true })
  rubricId!: number | null;

  @ManyToOne(() => Rubric)
  rubric!: Relation<Rubric> | null;
}

/** The credit that only this type competes for, if any. One with no money is ranked apart, over none. */
export function ownShareOf({
  creditShare,
  noMoney,
}: {
  creditShare: number | null;
  noMoney?: boolean;
}): number | null {
  return noMoney ? 0 : creditShare;
}
