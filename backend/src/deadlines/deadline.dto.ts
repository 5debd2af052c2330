import { ApiProperty } from '@nestjs/swagger';
import { isDay } from '#platform/clock/days';
import { ListOf } from '#platform/http/collection.decorators';
import { CalendarDay, Id, Integer, OneOf } from '#platform/http/input.decorators';
import { TERM_UNITS, type TermUnit } from './terms.js';

export class DeadlineDto {
  /** The last instant that is still in time. */
  at!: Date;
  expired!: boolean;
  /** Days after today: zero on the last day. */
  daysLeft!: number;
  /** Whether `daysLeft` counts working days or all days. */
  inWorkingDays!: boolean;
  /** The term reaches a year whose holidays are not loaded. */
  provisional!: boolean;
  /** Its notice has not been opened, and opening it will bring the deadline forward. */
  latestPossible?: boolean;
}

export class TermQueryDto {
  /** The day of the notice. Day 1 is the next one. */
  @CalendarDay('Fecha de la notificación')
  start!: string;

  @Integer('Duración', { max: 1000 })
  amount!: number;

  @OneOf('Unidad', TERM_UNITS, { enumName: 'TermUnit' })
  unit!: TermUnit;

  /** Without it, only weekends and `holidays` count. */
  @Id('Calendario', { optional: true })
  calendarId?: number;

  @ListOf('Festivos', { type: String }, isDay, { max: 1000, optional: true })
  holidays?: string[];
}

export class TermEndDto {
  @ApiProperty({ format: 'date' })
  dueDate!: string;
  /** The term reaches a year whose holidays are not loaded. */
  provisional!: boolean;
}
