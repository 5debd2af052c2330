import { Injectable } from '@nestjs/common';
import { historyTable } from '#audit/history-table';
import type { ConvocatoriaFolder, ExpedientePart } from '#files/expediente-archive';
import { ConvocatoriaFile } from '#model/convocatorias/convocatoria-file.entity';
import { Clock } from '#platform/clock/clock';
import { convocatoriaHistory } from './convocatoria-history.js';

@Injectable()
export class ConvocatoriaExpediente implements ExpedientePart {
  constructor(private readonly clock: Clock) {}

  async ofConvocatoria({
    archive,
    actor,
    db,
    convocatoria: { id, bases, privacyNotice },
  }: ConvocatoriaFolder): Promise<void> {
    if (bases) await archive.text('convocatoria/bases.txt', bases);
    if (privacyNotice) await archive.text('convocatoria/proteccion-de-datos.txt', privacyNotice);
    const files = await db.find(ConvocatoriaFile, {
      where: { convocatoriaId: id },
      relations: { file: true },
      order: { fileId: 'ASC' },
    });
    for (const { kind, file } of files)
      await archive.upload(kind === 'bases' ? 'convocatoria' : 'convocatoria/plantillas', file);
    await archive.table(
      'convocatoria/historial',
      historyTable(await convocatoriaHistory(db, actor, id), this.clock.zone),
    );
  }
}
