import type { Finding } from '#gara/search/gara-search.service';
import { spelledDeadline } from '#gara/wording';
import type { TaskDto } from '#procedure/task.dto';

const DEADLINES_SHOWN = 3;

/** Keeps people's text from being read as Markdown. */
export function literal(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>#~|&]/g, '\\$&')
    .replace(/^[-+=]|(?<=^\d+)[.)]/, '\\$&');
}

export function deadlineLines(tasks: readonly TaskDto[], zone: string): string {
  return tasks
    .flatMap(({ label, title, path, deadline }) =>
      deadline
        ? [`- [${label}: ${literal(title)}](${path}). ${spelledDeadline(deadline, zone)}.`]
        : [],
    )
    .slice(0, DEADLINES_SHOWN)
    .join('\n');
}

/** What Gara can say with no model: passages and deadlines, as they are. */
export function searchResults(
  findings: readonly Finding[],
  tasks: readonly TaskDto[],
  zone: string,
): string {
  const passages = findings.map(
    ({ title, path, excerpt }) => `[${literal(title)}](${path})\n\n> ${literal(excerpt)}`,
  );
  const deadlines = deadlineLines(tasks, zone);
  return [
    '### Resultados de búsqueda',
    ...(passages.length > 0
      ? passages
      : ['Ni el manual ni las bases tienen esas palabras. Prueba con otras.']),
    ...(deadlines ? ['### Tus próximos plazos', deadlines] : []),
  ].join('\n\n');
}
