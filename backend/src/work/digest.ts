import { hasStakeIn } from '#model/proyectos/project.scope';
import type { News } from '#notifications/notices.service';
import { type Day, spelledDay } from '#platform/clock/days';
import { PATHS } from '#platform/paths';
import { DIGEST_HEADINGS, type DigestLine } from './deadline-source.js';

const LINES_PER_HEADING = 15;

/** One coordinador's digest. Undefined when nothing concerns them. */
export function digestFor(
  userId: number,
  today: Day,
  lines: readonly DigestLine[],
): News | undefined {
  const visible = lines.filter(({ project }) => !project || !hasStakeIn(userId, project));
  const sections = Object.entries(DIGEST_HEADINGS).flatMap(([key, heading]) => {
    const texts = visible.filter((line) => line.heading === key).map(({ text }) => `· ${text}`);
    const rest =
      texts.length > LINES_PER_HEADING ? [`… y ${texts.length - LINES_PER_HEADING} más.`] : [];
    return texts.length > 0
      ? [[`${heading} (${texts.length})`, ...texts.slice(0, LINES_PER_HEADING), ...rest].join('\n')]
      : [];
  });
  if (sections.length === 0) return undefined;
  return {
    title: `Resumen de plazos del ${spelledDay(today)}`,
    body: sections.join('\n\n'),
    path: PATHS.dashboard,
    role: 'coordinador',
  };
}
