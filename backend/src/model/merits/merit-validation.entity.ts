import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import { User } from '#model/users/user.entity';
import { InstantColumn } from '#platform/database/columns';

/** The last decision of staff on one merit of one project. */
@Entity('merit_validation')
export class MeritValidation {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;
  @PrimaryColumn('text') meritId!: string;

  /** The digest of the merit's rule and of what it counted. The decision stands only while that does. */
  @Column('text') sourceDigest!: string;

  /** These two are hundredths of a point. */
  @Column('integer') computed!: number;
  @Column('integer') points!: number;

  /** In Spanish: what was counted then. */
  @Column('text') basis!: string;
  /** Why the points are not the computed ones. It is null when they are. */
  @Column('text', { nullable: true }) reason!: string | null;

  /** An upheld alegación asks for another look. Its points count until then. */
  @Column('boolean') isReopened!: boolean;

  @Column('integer') @ForeignKey(() => User) validatedById!: number;
  @InstantColumn() validatedAt!: Date;
}
