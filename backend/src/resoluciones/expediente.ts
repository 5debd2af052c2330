import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import type { ConvocatoriaFolder, ExpedientePart, ProjectFolder } from '#files/expediente-archive';
import { FilingReceipts } from '#filings/filing-receipts.service';
import { RESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { StoredFile } from '#model/files/stored-file.entity';
import { Alegacion } from '#model/resoluciones/alegacion.entity';
import { documentsOf } from '#model/resoluciones/list-content';
import { spelledOut } from '#platform/clock/days';
import { drawPdf } from '#platform/pdf/pdf-file';
import { projectPdf } from '#proyectos/documents/document-facts';
import { Letterhead } from '#settings/letterhead.service';
import { ConvocatoriaAwards } from './awards/convocatoria-awards.service.js';
import { ALEGACION_LABELS, awardColumns } from './exports/columns.js';
import { ListDocuments } from './lists/list-documents.service.js';
import { ListSheets } from './lists/list-sheets.service.js';
import { listCaveat } from './lists/list-validity.js';
import { ListViews } from './lists/list-views.service.js';

@Injectable()
export class ResolucionExpediente implements ExpedientePart {
  constructor(
    private readonly filings: FilingReceipts,
    private readonly lists: ListViews,
    private readonly listDocuments: ListDocuments,
    private readonly sheets: ListSheets,
    private readonly awards: ConvocatoriaAwards,
    private readonly letterhead: Letterhead,
  ) {}

  async ofProject(folder: ProjectFolder): Promise<void> {
    const { archive, db, project, path } = folder;
    await this.filings.archive(folder, 'alegacion', `${path}/alegaciones`);
    const answered = await db.find(Alegacion, {
      where: { projectId: project.id, answeredAt: Not(IsNull()) },
      order: { id: 'ASC' },
    });
    for (const [index, { status, answer, answeredAt }] of answered.entries()) {
      const pdf = projectPdf('Respuesta a la alegación', project, this.letterhead).facts({
        Decisión: ALEGACION_LABELS[status],
        Fecha: spelledOut(answeredAt as Date, this.letterhead.zone),
        Respuesta: answer ?? '',
      });
      await archive.pdf(`${path}/alegaciones/respuesta-${index + 1}.pdf`, drawPdf(pdf.outline));
    }
  }

  async ofConvocatoria({
    archive,
    actor,
    db,
    convocatoria: { id, stage },
  }: ConvocatoriaFolder): Promise<void> {
    for (const list of (await this.lists.summaries(actor, id)).toReversed()) {
      const { number, kind, attestation } = list;
      const stem = `listas/${String(number).padStart(2, '0')}-${kind}`;
      await archive.table(stem, await this.sheets.table(actor, id, number));
      for (const document of documentsOf(kind)) {
        const name = document === 'acta' ? `${stem}-acta` : stem;
        await archive.pdf(`${name}.pdf`, this.listDocuments.published(actor, id, number, document));
        if (listCaveat(list))
          await archive.pdf(
            `listas/originales/${name.slice('listas/'.length)}.pdf`,
            this.listDocuments.published(actor, id, number, document, { original: true }),
          );
      }
      for (const copy of [attestation.signedList, attestation.signedActa])
        if (copy)
          await archive.upload(
            `${stem}-firmada`,
            await db.findOneByOrFail(StoredFile, { id: copy.id }),
          );
      if (attestation.bulletin)
        await archive.text(
          `${stem}-boletin.txt`,
          `${attestation.bulletin}\n${attestation.bulletinUrl}`.trim(),
        );
    }
    if (!RESOLVED_STAGES.includes(stage)) return;
    await archive.table('listas/ayudas', {
      name: 'ayudas',
      columns: awardColumns(this.letterhead.zone),
      rows: (await this.awards.of(actor, id)).items,
    });
  }
}
