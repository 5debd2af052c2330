import { Injectable } from '@nestjs/common';
import type { ConvocatoriaFolder, ExpedientePart, ProjectFolder } from '#files/expediente-archive';
import { sideOf } from '#model/conversations/thread.scope';
import { Clock } from '#platform/clock/clock';
import { questionColumns } from './questions/columns.js';
import { questionsOf } from './questions/question-views.js';
import { filesOf, threadOf } from './thread/thread-views.js';

@Injectable()
export class ConversationExpediente implements ExpedientePart {
  constructor(private readonly clock: Clock) {}

  /** The staff's notes stay out: they are no part of the record, which is handed to others. */
  async ofProject({ archive, actor, db, project, path }: ProjectFolder): Promise<void> {
    if (!sideOf(actor, project)) return;
    const { items: rows } = await threadOf(db, project, 'authors');
    if (rows.length === 0) return;
    await archive.table(`${path}/mensajes`, {
      name: 'mensajes',
      rows,
      columns: [
        { header: 'Fecha', type: 'instant', zone: this.clock.zone, value: (row) => row.sentAt },
        { header: 'De', width: 30, value: (row) => row.sender.name },
        { header: 'Asunto', width: 30, value: (row) => row.subject },
        { header: 'Mensaje', width: 90, value: (row) => row.text },
        {
          header: 'Adjuntos',
          width: 30,
          value: (row) => row.files.map(({ name }) => name).join('; '),
        },
      ],
    });
    for (const files of (
      await filesOf(
        db,
        rows.map(({ id }) => id),
      )
    ).values())
      for (const { file } of files) await archive.upload(`${path}/mensajes`, file);
  }

  async ofConvocatoria({ archive, actor, db, convocatoria }: ConvocatoriaFolder): Promise<void> {
    const { items: rows } = await questionsOf(db, actor, convocatoria.id);
    if (rows.length > 0)
      await archive.table('convocatoria/preguntas', {
        name: 'preguntas',
        rows,
        columns: questionColumns(this.clock.zone),
      });
  }
}
