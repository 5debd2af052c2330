import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '#platform/database/columns';
import { User } from '#model/users/user.entity';

/** That a person has been sent a reminder. The key makes restarts and replicas send it once. */
@Entity('reminder')
export class SentReminder {
  @PrimaryColumn('text') key!: string;

  @PrimaryColumn('integer') @ForeignKey(() => User, { onDelete: 'CASCADE' }) userId!: number;

  @InstantColumn() createdAt!: Date;
}
