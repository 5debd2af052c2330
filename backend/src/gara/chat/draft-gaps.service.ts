import { Injectable } from '@nestjs/common';
import type { Actor } from '#platform/access/actor';
import { PATHS } from '#platform/paths';
import { counted, folded } from '#platform/text/spanish';
import { ProjectViews } from '#proyectos/project-views.service';
import type { ProjectDto } from '#proyectos/project.dto';
import { literal } from './search-reply.js';

const DRAFTS_SHOWN = 2;
const GAPS_SHOWN = 6;
const ASKS_FOR_GAPS = /\b(me|nos|le|que) faltan?\b|\bno (puedo|me deja) presentar/;

/** With no model to call its tools, «¿qué me falta?» is still answered from the user's own drafts. */
@Injectable()
export class DraftGaps {
  constructor(private readonly projects: ProjectViews) {}

  async ifAskedIn(actor: Actor, question: string): Promise<string[]> {
    if (!ASKS_FOR_GAPS.test(folded(question))) return [];
    const { items } = await this.projects.list(actor, {
      own: true,
      status: 'borrador',
      sort: '-createdAt',
      pageSize: DRAFTS_SHOWN,
    });
    return Promise.all(items.map(async ({ id }) => gapsOf(await this.projects.detail(actor, id))));
  }
}

function gapsOf({ id, title, problems }: ProjectDto): string {
  const heading = `### Tu borrador ${title ? `«${literal(title)}»` : 'sin título'}`;
  if (problems.length === 0)
    return `${heading}\n\nEstá completo, pero sin presentar. [Revísalo y preséntalo](/proyectos/${id}/edit).`;
  const gaps = problems
    .slice(0, GAPS_SHOWN)
    .map(
      ({ target, label, message }) =>
        `- [${literal(label)}](${PATHS.editProject(id, target)}): ${literal(message)}`,
    );
  const more = problems.length - gaps.length;
  if (more > 0) gaps.push(`- Y ${counted(more, 'cosa más', 'cosas más')}.`);
  return `${heading}\n\n${gaps.join('\n')}`;
}
