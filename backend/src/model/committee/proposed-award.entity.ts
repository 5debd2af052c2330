import { Check, Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import { CentsColumn } from '#platform/database/columns';

/**
 * The most that the committee gives a project, and on what conditions. Its authors learn of it from a
 * published list. The resolución copies it to the award, and from then on only the award counts.
 */
@Entity('proposed_award')
@Check('proposed_award_amount_check', 'amount >= 0')
export class ProposedAward {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;

  /** Zero approves the project with no funding. With null it only has conditions. */
  @CentsColumn({ nullable: true }) amount!: number | null;

  @Column('text') reason!: string;

  /** Empty when there are none. */
  @Column('text') conditions!: string;
}
