import { Check, Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { CentsColumn } from '#platform/database/columns';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { User } from '#model/users/user.entity';

/** What the resolución gave a project, as it stands now. The reserve and the denied have one too. */
@Entity('award')
@Check('award_amount_check', 'amount BETWEEN 0 AND claim AND approved_amount BETWEEN 0 AND amount')
@Check('award_committee_amount_check', 'claim <= committee_amount')
export class Award {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;

  /** Within its pool. Null for a project that was not ranked. */
  @Column('integer', { nullable: true }) position!: number | null;

  /** The most that offers of freed credit can give it. */
  @CentsColumn() claim!: number;

  /** The most that the committee gave it, unless a rectification has gone above that. */
  @CentsColumn({ nullable: true }) committeeAmount!: number | null;

  /** Its owner accepts them with the award. */
  @Column('text', { default: '' }) conditions!: string;

  /** The credit that it holds. */
  @CentsColumn() amount!: number;

  /** What its reformulated budget left unused. An offer is made to it only if it would add more. */
  @Column('bigint', { default: 0 }) givenBack!: number;

  /** The version that was resolved. A reformulated budget comes into force after it. */
  @Column('integer') @ForeignKey(() => ProjectVersion) versionId!: number;

  @Column('integer') @ForeignKey(() => User) decidedById!: number;

  /** In Spanish: the last thing that changed it. A later list prints it. */
  @Column('text', { nullable: true }) remark!: string | null;

  /** Once it is closed: the part of its amount that the review took as justified. */
  @CentsColumn({ nullable: true }) approvedAmount!: number | null;

  /** Why it was closed as it was, or declared `incumplido`. */
  @Column('text', { nullable: true }) closingNote!: string | null;
}
