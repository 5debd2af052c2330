import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { convocatoriaAndDay } from '#model/convocatorias/convocatoria-and-day';
import { hasMerits, type ListRow } from '#model/resoluciones/list-content';
import { readSettings } from '#model/settings/settings';
import type { Actor } from '#platform/access/actor';
import type { TableColumn, TableContent } from '#platform/tables/table-columns';
import { Letterhead } from '#settings/letterhead.service';
import { listCaveat } from './list-validity.js';
import { ListViews } from './list-views.service.js';
import { EXTRACT_WORDS, outcomeLabel, remarksOf } from './list-words.js';

const MERITS: TableColumn<ListRow> = {
  header: 'De ellos, por méritos',
  type: 'number',
  value: ({ merits }) => merits,
};

/** A published list as a spreadsheet. */
@Injectable()
export class ListSheets {
  constructor(
    private readonly db: EntityManager,
    private readonly views: ListViews,
    private readonly letterhead: Letterhead,
  ) {}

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
