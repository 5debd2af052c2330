import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { Day } from '#platform/clock/days';
import { User } from '#model/users/user.entity';

/** A user's requests on the network's key, on the last day on which they made any. */
@Entity('ai_usage')
export class AiUsage {
  @PrimaryColumn('integer')
  @ForeignKey(() => User, { onDelete: 'CASCADE' })
  userId!: number;

  @Column('date') day!: Day;

  @Column('integer') requests!: number;
}
