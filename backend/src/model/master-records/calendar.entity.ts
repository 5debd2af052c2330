import { Column, Entity, ForeignKey, Unique } from 'typeorm';
import type { Day } from '#platform/clock/days';
import { IdColumn, NameColumn } from '#platform/database/columns';

@Entity('calendar')
@Unique(['name'])
export class Calendar {
  @IdColumn()
  id!: number;

  @NameColumn()
  name!: string;

  /** The calendar that this one extends: region → island → town. */
  @Column('integer', { nullable: true })
  @ForeignKey(() => Calendar)
  parentId!: number | null;

  @Column('boolean', { default: true })
  isActive!: boolean;
}

@Entity('holiday')
@Unique(['calendarId', 'day'])
export class Holiday {
  @IdColumn()
  id!: number;

  @Column('integer')
  @ForeignKey(() => Calendar, { onDelete: 'CASCADE' })
  calendarId!: number;

  @Column('date')
  day!: Day;

  @Column('text')
  name!: string;
}
