import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '#platform/database/columns';
import { User } from './user.entity.js';

/** The secret address at which a calendar program reads one person's deadlines. */
@Entity('calendar_feed')
export class CalendarFeed {
  @PrimaryColumn('integer') @ForeignKey(() => User, { onDelete: 'CASCADE' }) userId!: number;

  @Column('text', { unique: true }) tokenHash!: string;

  @InstantColumn() createdAt!: Date;
}
