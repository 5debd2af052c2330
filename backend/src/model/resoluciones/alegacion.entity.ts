import { Check, Column, Entity, ForeignKey, Index, ManyToOne, type Relation } from 'typeorm';
import { Filing } from '#model/filings/filing.entity';
import { Project } from '#model/proyectos/project.entity';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import { ALEGACION_STATUSES, type AlegacionStatus } from './alegacion.lifecycle.js';
import { PublishedList } from './published-list.entity.js';

/** One owner's right to object to a provisional list, and what came of it. */
@Entity('alegacion')
@CheckOneOf('alegacion_status_check', 'status', ALEGACION_STATUSES)
@Check(
  'alegacion_answer_check',
  `(filing_id IS NOT NULL) = (status IN ('presentada', 'estimada', 'desestimada'))
    AND (answer IS NOT NULL) = (status IN ('estimada', 'desestimada'))`,
)
@Index('alegacion_one_open_idx', ['projectId'], { unique: true, where: `status = 'abierta'` })
export class Alegacion {
  @IdColumn() id!: number;

  @Index() @Column('integer') projectId!: number;

  @ManyToOne(() => Project, { nullable: false }) project!: Relation<Project>;

  @Column('integer') @ForeignKey(() => PublishedList) listId!: number;

  @Column('text') status!: AlegacionStatus;

  @Column('integer', { nullable: true }) filingId!: number | null;

  @ManyToOne(() => Filing) filing!: Relation<Filing> | null;

  @Column('text', { nullable: true }) answer!: string | null;

  @InstantColumn({ nullable: true }) answeredAt!: Date | null;
}
