import { Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { callAndDay } from '../../model/convocatorias/call-and-day.js';
import type { ListKind, ListRow } from '../../model/resoluciones/list-content.js';
import type { Actor } from '../../platform/access/actor.js';
import { asPdfFile } from '../../platform/pdf/pdf-writer.js';
import type { TableColumn, TableContent } from '../../platform/tables/send-table.js';
import { Letterhead } from '../letterhead.service.js';
import { type ActaFacts, actaPdf } from './acta-pdf.js';
import { listPdf } from './list-pdf.js';
import { listCaveat } from './list-standing.js';
import { ListViews } from './list-views.service.js';
import { EXTRACT_WORDS, outcomeLabel, remarksOf } from './list-words.js';
import { PublicationService } from './publication.service.js';

type Document = 'lista' | 'acta';

/** Reads first and draws after, so that no connection is held while a PDF is made. */
@Injectable()
export class ListDocuments {
  constructor(
    private readonly database: DataSource,
    private readonly views: ListViews,
    private readonly publication: PublicationService,
    private readonly letterhead: Letterhead,
  ) {}

  async published(
    actor: Actor,
    callId: number,
    number: number,
    document: Document,
  ): Promise<StreamableFile> {
    const { list, entries, summary, isExtract } = await this.views.stored(
      actor,
      callId,
      number,
      document === 'acta',
    );
    const { kind, heading, minutes } = list;
    return this.draw(
      document,
      { kind, heading, minutes, entries, isExtract, published: list, caveat: listCaveat(summary) },
      String(number),
    );
  }

  async preview(
    actor: Actor,
    callId: number,
    kind: ListKind,
    document: Document,
  ): Promise<StreamableFile> {
    const { draft } = await this.publication.preview(actor, callId, kind);
    return this.draw(document, draft, 'borrador');
  }

  async table(actor: Actor, callId: number, number: number): Promise<TableContent<ListRow>> {
    const { list, entries, summary, isExtract } = await this.views.stored(
      actor,
      callId,
      number,
      false,
    );
    const { kind } = list;
    const warning = [listCaveat(summary), isExtract && EXTRACT_WORDS].filter(Boolean).join(' ');
    const results: TableColumn<ListRow>[] = [
      { header: 'Orden', type: 'number', value: ({ position }) => position },
      { header: 'Puntuación', type: 'number', value: ({ score }) => score },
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
    // Its day is the one on which it was published.
    const about = await callAndDay(
      this.database.manager,
      { ...actor, at: list.publishedAt },
      this.letterhead.zone,
      callId,
    );
    return {
      name: `lista-${kind}-${number}`,
      about: listCaveat(summary) ? ['sin efecto', ...about] : about,
      rows: entries.map(({ row }) => row),
      columns: [
        { header: 'Resultado', width: 14, value: ({ outcome }) => outcomeLabel(kind, outcome) },
        { header: 'Registro', type: 'number', value: ({ registryNumber }) => registryNumber },
        { header: 'Proyecto', width: 50, value: ({ title }) => title },
        { header: 'Modalidad', value: ({ projectType }) => projectType },
        { header: 'Centro', value: ({ center }) => center },
        { header: 'Código del centro', width: 18, value: ({ centerCode }) => centerCode },
        { header: 'Isla', width: 16, value: ({ island }) => island },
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

  private async draw(
    document: Document,
    source: Omit<ActaFacts, 'rows'>,
    suffix: string,
  ): Promise<StreamableFile> {
    const facts = { ...source, rows: source.entries.map(({ row }) => row) };
    const bytes = await (document === 'acta' ? actaPdf : listPdf)(facts, this.letterhead);
    return asPdfFile(bytes, `${document}-${facts.kind}-${suffix}`);
  }
}
