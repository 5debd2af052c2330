import { Injectable } from '@nestjs/common';
import type { ExpedientePart, ProjectFolder } from '#files/expediente-archive';
import { Clock } from '#platform/clock/clock';
import { endorsementColumns } from './columns.js';
import { endorsementsWithNames } from './endorsement-case.js';
import { EndorsementViews } from './endorsement-views.service.js';

/** The record also keeps the requests that a later one replaced. */
@Injectable()
export class EndorsementExpediente implements ExpedientePart {
  constructor(
    private readonly views: EndorsementViews,
    private readonly clock: Clock,
  ) {}

  async ofProject({ archive, actor, db, project, path }: ProjectFolder): Promise<void> {
    const all = await endorsementsWithNames(db)
      .where('project.id = :id', { id: project.id })
      .orderBy('endorsement.id')
      .getMany();
    if (all.length === 0) return;
    const { zone } = this.clock;
    await archive.table(`${path}/vistos buenos/vistos-buenos`, {
      name: 'vistos-buenos',
      rows: await this.views.summaries(actor, all),
      columns: [
        ...endorsementColumns(zone),
        {
          header: 'Sustituido',
          type: 'instant',
          zone,
          value: ({ id }) => all.find((one) => one.id === id)?.supersededAt,
        },
      ],
    });
    for (const { file } of all) if (file) await archive.upload(`${path}/vistos buenos`, file);
  }
}
