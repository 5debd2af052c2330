import type { EntityManager } from 'typeorm';
import type { CalendarBook } from '#deadlines/calendars';
import type { Project } from '#model/proyectos/project.entity';
import type { News } from '#notifications/notices.service';
import type { Day } from '#platform/clock/days';

export interface JobContext {
  tx: EntityManager;
  now: Date;
  today: Day;
  zone: string;
  calendarOf: CalendarBook;
  /** How many days before a deadline each reminder goes. */
  daysBefore: readonly number[];
}

export interface Reminder {
  /** Names the deadline, its day and the stage, so that a deadline that moves is announced afresh. */
  key: string;
  userIds: readonly number[];
  news: News;
}

/** In the order in which the digest shows them. */
export const DIGEST_HEADINGS = {
  overdue: 'Subsanaciones con el plazo terminado',
  dueSoon: 'Terminan en 3 días hábiles o menos',
  extensions: 'Ampliaciones por decidir',
  toVerify: 'Respuestas por verificar',
  lateEvaluations: 'Evaluaciones con retraso',
  thirdReadings: 'Terceras lecturas',
  alegaciones: 'Alegaciones por responder',
  lapsedAcceptances: 'Ayudas sin aceptar con el plazo terminado',
  overdueJustifications: 'Justificaciones sin presentar con el plazo terminado',
  justifications: 'Justificaciones por revisar',
  calendars: 'Plazos provisionales por falta de festivos',
} as const;

export const DUE_SOON_DAYS = 3;

export interface DigestLine {
  heading: keyof typeof DIGEST_HEADINGS;
  text: string;
  /** It is left out on this calendar's days off. */
  calendarId: number;
  /** It is kept from those with a stake in this project. */
  project?: Project;
}

/** What a step of the procedure adds to the deadline job. Each answers with what is true now. */
export interface DeadlineSource {
  reminders(context: JobContext): Promise<Reminder[]>;
  digest?(context: JobContext): Promise<DigestLine[]>;
}
