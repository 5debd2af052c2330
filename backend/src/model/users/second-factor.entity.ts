import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '#platform/database/columns';
import { User } from './user.entity.js';

@Entity('second_factor')
export class SecondFactor {
  @PrimaryColumn('integer')
  @ForeignKey(() => User, { onDelete: 'CASCADE' })
  userId!: number;

  /** Encrypted. */
  @Column('text')
  secret!: string;

  /** Null until the user has proved that their app has the secret. */
  @InstantColumn({ nullable: true })
  confirmedAt!: Date | null;

  /** The time step of the last code taken. A code works once. */
  @Column('bigint', { default: 0 })
  lastStep!: number;

  @Column('text', { array: true, default: '{}' })
  recoveryCodeHashes!: string[];
}
