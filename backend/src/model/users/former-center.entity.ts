import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { IdColumn, InstantColumn } from '#platform/database/columns';
import { User } from './user.entity.js';

/** A centre that someone has left is kept, so that editing a profile cannot shed a conflict of interest. */
@Entity('former_center')
export class FormerCenter {
  @IdColumn()
  id!: number;

  @Column('integer')
  @ForeignKey(() => User, { onDelete: 'CASCADE' })
  userId!: number;

  @Index()
  @Column('integer')
  @ForeignKey(() => EducationalCenter)
  centerId!: number;

  @InstantColumn()
  leftAt!: Date;
}
