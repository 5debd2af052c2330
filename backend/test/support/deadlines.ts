import { DeadlineJob } from '#work/deadline-job';
import { addDays } from '#platform/clock/days';
import { bodyOf, type Person } from './http.js';
import { noticesOf } from './notices.js';
import type { TestPortal } from './portal.js';

export async function runJobAt(portal: TestPortal, instant: string): Promise<void> {
  await portal.travelTo(instant);
  await portal.app.get(DeadlineJob).runOnSchedule();
}

/** Both included. */
export function daysFrom(first: string, last: string): string[] {
  return first > last ? [] : [first, ...daysFrom(addDays(first, 1), last)];
}

/** Annuls every published call, so that one test's terms do not run on into the next. */
export async function endAllTerms({ database, administrador }: TestPortal): Promise<void> {
  const convocatorias = await database.query(
    `SELECT id FROM convocatoria WHERE stage = 'publicada'`,
  );
  for (const { id } of convocatorias) {
    await bodyOf(administrador.post(`/api/convocatorias/${id}/annul`).send({ reason: 'Fin' }));
  }
}

/** The reminders under a person's bell, oldest first, each as `MM-DD title`. */
export async function remindersOf(person: Person): Promise<string[]> {
  return (await noticesOf(person, ''))
    .filter(({ title }) => /^(Recordatorio|Último aviso|Ha terminado el plazo)/.test(title))
    .map(({ createdAt, title }) => `${createdAt.slice(5, 10)} ${title}`)
    .reverse();
}

export async function calendarNamed({ database }: TestPortal, name: string): Promise<number> {
  return (await database.query('SELECT id FROM calendar WHERE name = $1', [name]))[0].id;
}

export async function tasksOf(person: Person, kind: string, subjectId?: number): Promise<any[]> {
  return (await bodyOf(person.get('/api/dashboard/tasks'))).filter(
    (task) => task.kind === kind && (subjectId === undefined || task.subjectId === subjectId),
  );
}
