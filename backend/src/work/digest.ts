import { workingDaysLeft } from '#deadlines/terms';
import type { Project } from '#model/proyectos/project.entity';
import { hasStakeIn } from '#model/proyectos/project.scope';
import type { News } from '#notifications/notices.service';
import { type Day, spelledDay } from '#platform/clock/days';
import { groupedBy } from '#platform/grouped';
import { PATHS } from '#platform/paths';
import { titleOf } from './project-news.js';
import type { Moment } from './work.js';

const LINES_PER_HEADING = 15;
const DUE_SOON_DAYS = 3;

export interface Heading {
  title: string;
  /** A lower one comes sooner. The usual is 0, and equal ones follow the procedure's order. */
  place?: number;
}

export const DUE_SOON: Heading = {
  title: `Terminan en ${DUE_SOON_DAYS} días hábiles o menos`,
  place: -1,
};

export interface DigestLine {
  heading: Heading;
  text: string;
  /** The line is left out on this calendar's days off. */
  calendarId: number;
  /** The line is kept from those with a stake in this project. */
  project?: Project;
}

export function isDueSoon(
  lastDay: Day,
  calendarId: number,
  { today, calendarOf }: Moment,
): boolean {
  return (
    today <= lastDay && workingDaysLeft(today, lastDay, calendarOf(calendarId)) <= DUE_SOON_DAYS
  );
}

export function projectLine(
  heading: Heading,
  project: Project,
  ending?: string | null,
): DigestLine {
  const name = project.registryNumber ? `N.º ${project.registryNumber}` : 'Borrador';
  const text = `${name}, ${titleOf(project)}${ending ? `: ${ending}` : ''}`;
  return { heading, text, project, calendarId: project.convocatoria.calendarId };
}

/** One coordinador's digest. Undefined when nothing concerns them. */
export function digestFor(
  userId: number,
  today: Day,
  lines: readonly DigestLine[],
): News | undefined {
  const visible = lines.filter(({ project }) => !project || !hasStakeIn(userId, project));
  const sorted = visible.sort((a, b) => (a.heading.place ?? 0) - (b.heading.place ?? 0));
  const sections = [...groupedBy(sorted, ({ heading }) => heading.title)].map(([title, some]) => {
    const texts = some.map(({ text }) => `· ${text}`);
    const rest =
      texts.length > LINES_PER_HEADING ? [`… y ${texts.length - LINES_PER_HEADING} más.`] : [];
    return [`${title} (${texts.length})`, ...texts.slice(0, LINES_PER_HEADING), ...rest].join('\n');
  });
  if (sections.length === 0) return undefined;
  return {
    title: `Resumen de plazos del ${spelledDay(today)}`,
    body: sections.join('\n\n'),
    path: PATHS.dashboard,
    role: 'coordinador',
    informal: true,
  };
}
