import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { ProjectMessage } from '#model/conversations/message.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { batchesOf } from '#platform/database/batches';
import { givingWay } from '#platform/database/giving-way';
import { lockExclusive } from '#platform/database/locks';
import { listed } from '#platform/text/spanish';
import { mapInTurns } from '#platform/workers/in-turns';
import { searchProjects } from '#proyectos/list/project-search';
import { copyFor, newsFor, planOf } from './circular-plan.js';
import { AudienceDto, AudienceQueryDto, CircularDto, CircularReachDto } from './circular.dto.js';

/** «Escribir a los seleccionados». */
@Injectable()
export class Circulars {
  constructor(
    private readonly db: EntityManager,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
  ) {}

  async audience(actor: Actor, filters: AudienceQueryDto): Promise<AudienceDto> {
    const rows = await searchProjects(this.db, actor, filters)
      .select('project.id', 'id')
      .getRawMany<{ id: number }>();
    return { projectIds: rows.map(({ id }) => id) };
  }

  async preview(actor: Actor, input: CircularDto): Promise<CircularReachDto> {
    return (await planOf(this.db, actor, input)).reach;
  }

  /** Threads, notices and queued mail commit together, so a restart leaves every copy waiting or none made. */
  send(actor: Actor, input: CircularDto): Promise<CircularReachDto> {
    return givingWay(this.db, async (tx) => {
      await lockExclusive(tx, 'circulars');
      // This keeps a draft from being deleted meanwhile, and does not hold up its submission.
      await tx.query('SELECT FROM project WHERE id = ANY($1) ORDER BY id FOR KEY SHARE', [
        input.projectIds ?? [],
      ]);
      const { key, projects, readers, names, reach } = await planOf(tx, actor, input);
      for (const some of batchesOf(projects))
        await tx.insert(
          ProjectMessage,
          some.map((project) => ({
            ...copyFor(input, listed(authorIdsOf(project).flatMap((id) => names.get(id) ?? [])), [
              project,
            ]),
            ...{
              projectId: project.id,
              senderId: actor.userId,
              circularKey: key,
              sentAt: actor.at,
            },
            side: 'staff' as const,
            internal: false,
          })),
        );
      const news = await mapInTurns(
        readers,
        (reader) => [reader.user.id, newsFor(input, reader)] as const,
      );
      await this.notices.notifyEach(tx, actor.at, new Map(news));
      if (reach.projects + reach.people > 0)
        await this.audit.record(tx, actor, 'message.circular', {
          note: input.subject,
          details: { projects: reach.projects, people: reach.people },
        });
      return reach;
    });
  }
}
