import { Injectable, type StreamableFile } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DrawnDocuments } from '#files/drawn-documents.service';
import { convocatoriaAndDay } from '#model/convocatorias/convocatoria-and-day';
import { hasMerits, type ListKind, type ListRow } from '#model/resoluciones/list-content';
import { readSettings } from '#model/settings/settings';
import type { Actor } from '#platform/access/actor';
import { asPdfFile, TOO_HEAVY_TO_DRAW } from '#platform/pdf/pdf-file';
import type { TableColumn, TableContent } from '#platform/tables/send-table';
import { sumOf } from '#platform/text/decimal';
import { mapInTurns } from '#platform/workers/in-turns';
import { inWorker } from '#platform/workers/pool';
import { Letterhead } from '#settings/letterhead.service';
import type drawListWorker from './list-pdf.worker.js';
import type { ListDocument } from './list-pdf.worker.js';
import { listCaveat } from './list-validity.js';
import { ListViews } from './list-views.service.js';
import { EXTRACT_WORDS, outcomeLabel, remarksOf } from './list-words.js';
import { PublicationService } from './publication.service.js';

const drawList = inWorker<typeof drawListWorker>({
  file: new URL('./list-pdf.worker.js', import.meta.url),
  tooHeavy: TOO_HEAVY_TO_DRAW,
  size: ({ entries }) => sumOf(entries.map((entry) => entry.length)),
});

const MERITS: TableColumn<ListRow> = {
  header: 'De ellos, por méritos',
  type: 'number',
  value: ({ merits }) => merits,
};

/** Reads first and draws after, so that no connection is held while a PDF is made. */
@Injectable()
export class ListDocuments {
  constructor(
    private readonly db: EntityManager,
    private readonly drawn: DrawnDocuments,
    private readonly views: ListViews,
    private readonly publication: PublicationService,
    private readonly letterhead: Letterhead,
  ) {}

  async published(
    actor: Actor,
    convocatoriaId: number,
    number: number,
    document: ListDocument,
  ): Promise<StreamableFile> {
    const stored = await this.views.stored(actor, convocatoriaId, number);
    const { list, summary, isExtract } = stored;
    const { kind, heading, minutes } = list;
    const [caveat, letterhead] = [listCaveat(summary), this.letterhead.facts];
    const draw = async (): Promise<Uint8Array> =>
      drawList({
        ...{ document, letterhead },
        facts: { kind, heading, minutes, isExtract, caveat, published: list },
        entries: await this.views.entriesAsJson(actor, stored, document === 'acta'),
      });
    // An extract is one reader's own. A whole list never changes, and its code stands for all of it.
    const says = { document, code: list.verificationCode, caveat, letterhead };
    const bytes = await (isExtract ? draw() : this.drawn.once(says, draw));
    return asPdfFile(bytes, `${document}-${kind}-${number}`);
  }

  async preview(
    actor: Actor,
    convocatoriaId: number,
    kind: ListKind,
    document: ListDocument,
  ): Promise<StreamableFile> {
    const { draft } = await this.publication.preview(actor, convocatoriaId, kind);
    const bytes = await drawList({
      ...{ document, letterhead: this.letterhead.facts },
      facts: { kind, heading: draft.heading, minutes: draft.minutes },
      entries: await mapInTurns(draft.entries, (entry) => JSON.stringify(entry)),
    });
    return asPdfFile(bytes, `${document}-${kind}-borrador`);
  }

  async table(
    actor: Actor,
    convocatoriaId: number,
    number: number,
  ): Promise<TableContent<ListRow>> {
    const stored = await this.views.stored(actor, convocatoriaId, number);
    const { list, summary, isExtract } = stored;
    const { kind } = list;
    const warning = [listCaveat(summary), isExtract && EXTRACT_WORDS].filter(Boolean).join(' ');
    const rows = await this.views.rowsOf(actor, stored);
    const results: TableColumn<ListRow>[] = [
      { header: 'Orden', type: 'number', value: ({ position }) => position },
      { header: 'Puntuación', type: 'number', value: ({ score }) => score },
      ...(hasMerits(rows) ? [MERITS] : []),
      {
        header: 'Subvencionable',
        type: 'money',
        value: ({ eligible, score }) => (score === null ? null : eligible),
      },
      {
        header: kind === 'provisional' ? 'Propuesto' : 'Concedido',
        type: 'money',
        value: ({ awarded }) => awarded,
      },
    ];
    // The file's name has the day on which the list was published, not today.
    const about = await convocatoriaAndDay(
      this.db,
      { ...actor, at: list.publishedAt },
      this.letterhead.zone,
      convocatoriaId,
    );
    return {
      name: `lista-${kind}-${number}`,
      about: listCaveat(summary) ? ['sin efecto', ...about] : about,
      rows,
      columns: [
        { header: 'Resultado', width: 14, value: ({ outcome }) => outcomeLabel(kind, outcome) },
        { header: 'Registro', type: 'number', value: ({ registryNumber }) => registryNumber },
        { header: 'Proyecto', width: 50, value: ({ title }) => title },
        { header: 'Modalidad', value: ({ projectType }) => projectType },
        { header: 'Centro', value: ({ center }) => center },
        { header: 'Código del centro', width: 18, value: ({ centerCode }) => centerCode },
        {
          header: (await readSettings(this.db)).territory,
          width: 16,
          value: ({ island }) => island,
        },
        { header: 'Familias profesionales', value: ({ families }) => families.join(' · ') },
        { header: 'Responsable', value: ({ owner }) => owner },
        { header: 'NIF', width: 12, value: ({ ownerTaxId }) => ownerTaxId },
        { header: 'Solicitado', type: 'money', value: ({ requested }) => requested },
        ...(kind === 'admision' ? [] : results),
        { header: 'Observaciones', width: 60, value: (row) => remarksOf(row).join(' ') },
        ...(warning ? [{ header: 'Aviso', width: 60, value: (): string => warning }] : []),
      ],
    };
  }
}
