import { Injectable } from '@nestjs/common';
import type { ConvocatoriaFolder, ExpedientePart, ProjectFolder } from '#files/expediente-archive';
import { ProjectCard } from '#model/network/card.entity';
import { Clock } from '#platform/clock/clock';
import { LICENCES } from '#platform/text/licences';
import { readRichText } from '#platform/text/read-rich-text';
import { plainText } from '#platform/text/rich-text';
import { cardFilesOf } from './bank/card-case.js';
import { CardViews } from './bank/card-views.service.js';
import { cardColumns } from './bank/columns.js';

@Injectable()
export class BankExpediente implements ExpedientePart {
  constructor(
    private readonly views: CardViews,
    private readonly clock: Clock,
  ) {}

  async ofProject({ archive, db, project, path }: ProjectFolder): Promise<void> {
    const card = await db.findOneBy(ProjectCard, { projectId: project.id, status: 'publicada' });
    if (!card) return;
    const { summary, results, link, licence } = card;
    const parts = [
      project.title,
      ...[summary, results].map((text) => plainText(readRichText(text))),
      link,
      `Licencia: ${LICENCES[licence].name}`,
    ];
    await archive.text(`${path}/ficha/ficha.txt`, `${parts.filter(Boolean).join('\n\n')}\n`);
    for (const { file } of await cardFilesOf(db, [project.id]))
      await archive.upload(`${path}/ficha`, file);
  }

  async ofConvocatoria({ archive, actor, convocatoria }: ConvocatoriaFolder): Promise<void> {
    const rows = await this.views.ofConvocatoria(actor, convocatoria.id);
    if (rows.length > 0)
      await archive.table('proyectos/fichas', {
        name: 'fichas',
        rows,
        columns: cardColumns(this.clock.zone),
      });
  }
}
