import {
  hasMerits,
  type ListKind,
  type ListRow,
  NOT_ADMITTED,
  type Outcome,
} from '#model/resoluciones/list-content';
import type { PdfColumn } from '#platform/pdf/outline';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import { sumOf } from '#platform/text/decimal';
import { counted, formatEuros, formatScore } from '#platform/text/spanish';
import type { ListFacts } from './list-facts.js';
import { OUTCOME_LABELS, remarksOf } from './list-words.js';

// The tables of a list, which the committee's report repeats.

type Column = PdfColumn & {
  text: (row: ListRow) => string;
  /** It is left out of a table whose rows have nothing to put in it. */
  applies?: (rows: readonly ListRow[]) => boolean;
};

const money = (title: string, cents: (row: ListRow) => number): Column => ({
  title,
  width: 78,
  right: true,
  text: (row) => formatEuros(cents(row)),
  applies: (rows) => rows.some(({ requested }) => requested > 0),
});

const POSITION: Column = {
  title: 'Orden',
  width: 38,
  text: ({ position }) => String(position ?? '–'),
};
const WHO: Column[] = [
  { title: 'Registro', width: 48, text: ({ registryNumber }) => String(registryNumber) },
  {
    title: 'Proyecto y modalidad',
    text: ({ title, projectType }) => `${title.replace(/\s+/g, ' ')}\nModalidad: ${projectType}`,
  },
  {
    title: 'Centro y responsable',
    width: 160,
    text: ({ center, owner, ownerTaxId }) =>
      `${center}\n${owner}${ownerTaxId && ` (${ownerTaxId})`}`,
  },
];

const SCORE: Column = {
  title: 'Puntos',
  width: 44,
  right: true,
  text: ({ score }) => (score === null ? '–' : formatScore(score)),
};
const MERITS: Column = {
  title: 'Por méritos',
  width: 46,
  right: true,
  text: ({ merits }) => (merits === undefined ? '–' : formatScore(merits)),
  applies: hasMerits,
};
const REQUESTED = money('Solicitado', ({ requested }) => requested);
const remarks = (title: string, width: number): Column => ({
  title,
  width,
  text: (row) => remarksOf(row).join('\n'),
});
const REMARKS = remarks('Observaciones', 126);
const SITUATION: Column = {
  title: 'Situación',
  width: 60,
  text: ({ outcome }) => OUTCOME_LABELS[outcome],
};

interface Annex {
  title: string;
  outcomes: readonly Outcome[];
  columns: Column[];
  /** Each pool has its own table. */
  byPool?: true;
}

function annexesOf(kind: ListKind, rows: readonly ListRow[]): Annex[] {
  const out = {
    title: 'Solicitudes no admitidas',
    outcomes: NOT_ADMITTED,
    columns: [...WHO, SITUATION, remarks('Causa', 230)],
  };
  const ifAny = (annex: Annex): Annex[] =>
    rows.some(({ outcome }) => annex.outcomes.includes(outcome)) ? [annex] : [];
  const pending = ifAny({
    title: 'Solicitudes pendientes',
    outcomes: ['pendiente'],
    columns: [
      ...(kind === 'admision'
        ? WHO
        : [POSITION, ...WHO, money('Reservado', ({ awarded }) => awarded)]),
      remarks('Qué falta', 230),
    ],
  });
  if (kind === 'admision')
    return [
      ...pending,
      {
        title: 'Solicitudes admitidas',
        outcomes: ['admitido'],
        columns: [...WHO, REQUESTED],
      },
      out,
    ];

  const ranked = [POSITION, ...WHO, SCORE, MERITS, REQUESTED];
  const [funded, amount] =
    kind === 'provisional'
      ? ['Ayudas propuestas', 'Propuesto']
      : ['Ayudas concedidas', 'Concedido'];
  const renounced: Annex = {
    title: 'Renuncias',
    outcomes: ['renunciado'],
    columns: [...ranked, REMARKS],
    byPool: true,
  };
  return [
    ...pending,
    {
      title: funded,
      outcomes: ['concedido'],
      columns: [...ranked, money(amount, ({ awarded }) => awarded), REMARKS],
      byPool: true,
    },
    {
      title: 'Lista de reserva',
      outcomes: ['reserva'],
      columns: [...ranked, REMARKS],
      byPool: true,
    },
    {
      title: 'Solicitudes denegadas',
      outcomes: ['denegado'],
      columns: [...WHO, SCORE, MERITS, remarks('Motivo', 248)],
    },
    ...ifAny(renounced),
    out,
  ];
}

const NUMERALS = ['I', 'II', 'III', 'IV', 'V'];

/** Only a draft has pending projects, and its annexes must have the numbers that they will keep. */
const isNumbered = ({ outcomes }: Annex): boolean => !outcomes.includes('pendiente');

export function writeAnnexes(
  pdf: PdfWriter,
  { kind, heading: { pools, causes }, rows, isExtract }: ListFacts,
): void {
  const annexes = annexesOf(kind, rows);
  annexes.forEach((annex) => {
    const { title, outcomes, columns, byPool } = annex;
    const numeral = NUMERALS[annexes.filter(isNumbered).indexOf(annex)];
    const inAnnex = rows.filter(({ outcome }) => outcomes.includes(outcome));
    if (isExtract && inAnnex.length === 0) return;
    pdf.write('H2', `${numeral ? `Anexo ${numeral}. ` : ''}${title} (${inAnnex.length})`);
    if (inAnnex.length === 0) pdf.write('text', 'Ninguna.');

    const groups =
      byPool && pools.length > 1
        ? pools.map(({ id, name }) => ({
            name,
            some: inAnnex.filter(({ poolId }) => poolId === id),
          }))
        : [{ name: '', some: inAnnex }];
    for (const { name, some } of groups.filter((group) => group.some.length > 0)) {
      if (name) pdf.write('H3', name);
      const shown = columns.filter(({ applies }) => applies?.(some) ?? true);
      pdf.table(
        shown,
        some.map((row) => shown.map(({ text }) => text(row))),
      );
      const total = sumOf(some.map(({ awarded }) => awarded));
      if (total > 0)
        pdf.write(
          'text',
          `Total: ${formatEuros(total)} para ${counted(some.length, 'proyecto', 'proyectos')}.`,
        );
    }
  });
  if (causes.length > 0) pdf.write('H2', 'Causas de exclusión');
  for (const { code, title, text } of causes)
    pdf.write('H3', `${code}: ${title}`).write('text', text);
}

/** The annex of an outcome, as in «anexo IV». It is empty if that annex has no rows, so that nothing is resolved on it. */
export function annexOf(kind: ListKind, rows: readonly ListRow[], outcome: Outcome): string {
  const annexes = annexesOf(kind, rows).filter(isNumbered);
  const index = annexes.findIndex(({ outcomes }) => outcomes.includes(outcome));
  return rows.some((row) => annexes[index]?.outcomes.includes(row.outcome))
    ? `anexo ${NUMERALS[index]}`
    : '';
}
