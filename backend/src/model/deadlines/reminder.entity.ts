import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns.js';
import { User } from '../users/user.entity.js';

/** That a person has been sent a reminder. The key makes restarts and replicas send it once. */
@Entity('reminder')
export class SentReminder {
  @PrimaryColumn('text') key!: string;

  @PrimaryColumn('integer') @ForeignKey(() => User, { onDelete: 'CASCADE' }) userId!: number;

  @InstantColumn() createdAt!: Date;
}
