import { ListOf } from '#platform/http/collection.decorators';
import { CalendarDay, Flag, Integer, isId, Text } from '#platform/http/input.decorators';

export class ReminderSettingsDto {
  /** How many days before a deadline each reminder goes. */
  @ListOf('Días de antelación', { type: 'integer' }, (days) => isId(days) && days <= 30, {
    min: 1,
    max: 5,
  })
  reminderDays!: number[];

  /** The hour, in the portal's zone, from which the day's digest goes. */
  @Integer('Hora del resumen', { min: 0, max: 23 }) digestHour!: number;
}

export class JobRunDto {
  ranAt!: Date;
  /** How many notices it queued. */
  notices!: number;
  failed!: boolean;
}

export class DeadlineJobDto extends ReminderSettingsDto {
  lastRun!: JobRunDto | null;
  /** To send as `seen` with a change. */
  stamp!: string;
}

export class GeneralExtensionDto {
  /** The day on which the outage began. Terms that have ended since are extended too. */
  @CalendarDay('Primer día de la incidencia') since!: string;

  @Integer('Días hábiles', { max: 30 }) workingDays!: number;

  /** Published on every page for two weeks. */
  @Text('Aviso', { max: 1000 }) notice!: string;

  /** Only counts what would move. */
  @Flag('Simulación', { optional: true }) dryRun?: boolean;
}

export class MovedTermsDto {
  calls!: number;
  lateApplicants!: number;
  subsanaciones!: number;
  /** Calls whose day for evaluations has moved. */
  evaluations!: number;
  /** Owners' terms to gather endorsements, to object, to accept or to justify. */
  resoluciones!: number;
  /** The stamp of a dry run. Send it as `seen` with the real one. */
  stamp!: string;
}
