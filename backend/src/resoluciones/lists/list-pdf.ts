import {
  hasMerits,
  LIST_TITLES,
  type ListHeading,
  type ListKind,
  type ListRow,
  NOT_ADMITTED,
  type Outcome,
} from '#model/resoluciones/list-content';
import type { PublishedList } from '#model/resoluciones/published-list.entity';
import { spelledOut } from '#platform/clock/days';
import type { Outline, PdfColumn } from '#platform/pdf/outline';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import { sumOf } from '#platform/text/decimal';
import { counted, formatEuros, formatScore } from '#platform/text/spanish';
import { groupedCode, writeVerification } from '#proyectos/documents/document-facts';
import type { LetterheadFacts } from '#settings/letterhead.service';
import {
  EXTRACT_WORDS,
  NO_MONEY_WORDS,
  OUTCOME_LABELS,
  remarksOf,
  RULE_WORDS,
  termInWords,
  termLimitsInWords,
} from './list-words.js';
import { registryNumbersOf } from './row-changes.js';

export interface ListFacts {
  kind: ListKind;
  heading: ListHeading;
  rows: ListRow[];
  /** Absent in a preview. */
  published?: PublishedList;
  /** What has replaced or voided it. */
  caveat?: string | null;
  /** It has only its reader's own rows. */
  isExtract?: boolean;
}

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
  { title: 'Proyecto', text: ({ title }) => title.replace(/\s+/g, ' ') },
  {
    title: 'Centro y responsable',
    width: 160,
    text: ({ center, owner, ownerTaxId }) =>
      `${center}\n${owner}${ownerTaxId && ` (${ownerTaxId})`}`,
  },
];
const TYPE: Column = { title: 'Modalidad', width: 150, text: ({ projectType }) => projectType };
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
        columns: [...WHO, TYPE, REQUESTED],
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

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI'];

/** The lists and the committee's report show the same annexes. */
export function writeAnnexes(
  pdf: PdfWriter,
  { kind, heading: { pools, causes }, rows, isExtract }: ListFacts,
): void {
  annexesOf(kind, rows).forEach(({ title, outcomes, columns, byPool }, index) => {
    const inAnnex = rows.filter(({ outcome }) => outcomes.includes(outcome));
    if (isExtract && inAnnex.length === 0) return;
    pdf.write('H2', `Anexo ${NUMERALS[index]}. ${title} (${inAnnex.length})`);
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

export function writeCredit(pdf: PdfWriter, { credit, pools, allocationRule }: ListHeading): void {
  if (pools.length === 0) return;
  if (pools.every(({ noMoney }) => noMoney)) return void pdf.write('text', NO_MONEY_WORDS);
  const awarded = sumOf(pools.map((pool) => pool.awarded));
  pdf.write(
    'text',
    `Crédito: ${formatEuros(credit)}. Repartido: ${formatEuros(awarded)}. Sin repartir: ${formatEuros(credit - awarded)}. ${RULE_WORDS[allocationRule]}`,
  );
  if (pools.length === 1) return;
  for (const pool of pools)
    pdf.write(
      'text',
      pool.noMoney
        ? `${pool.name}. ${NO_MONEY_WORDS}`
        : `${pool.name}: ${formatEuros(pool.awarded)} repartidos de ${formatEuros(pool.credit)}.`,
    );
}

export function openListPdf(
  title: string,
  { heading, published, caveat, isExtract }: ListFacts,
  { issuer, zone }: LetterheadFacts,
): PdfWriter {
  const footer = published
    ? `Lista n.º ${published.number} · Código de verificación: ${groupedCode(published.verificationCode)}`
    : 'Borrador sin publicar';
  const pdf = new PdfWriter(title, { issuer, footer, landscape: true });
  pdf.write('H2', heading.callTitle);
  if (caveat) pdf.write('warning', caveat);
  if (isExtract) pdf.write('warning', EXTRACT_WORDS);
  return published
    ? pdf.write(
        'note',
        `Lista n.º ${published.number}, publicada el ${spelledOut(published.publishedAt, zone)}.`,
      )
    : pdf.write('warning', 'Borrador. La lista no está publicada y aún puede cambiar.');
}

export function listPdf(facts: ListFacts, letterhead: LetterheadFacts): Outline {
  const { kind, heading, published, rows } = facts;
  const pdf = openListPdf(LIST_TITLES[kind], facts, letterhead);
  if (published?.reason) pdf.write('text', `Sustituye a la anterior. Motivo: ${published.reason}`);
  writeCredit(pdf, heading);
  if (published?.termEndsAt) {
    pdf.write('text', termInWords(kind, published.termEndsAt, letterhead.zone));
    const changed = registryNumbersOf(published.termProjectIds, rows);
    if (changed) pdf.write('text', termLimitsInWords(changed));
  }

  writeAnnexes(pdf, facts);
  if (published?.notice) pdf.write('H2', 'Información adicional').write('text', published.notice);
  if (published) {
    pdf.write('H2', 'Cómo comprobar esta lista');
    pdf.write('H3', 'Huella del contenido (SHA-256)').write('code', published.digest);
    writeVerification(pdf, letterhead.publicUrl, published.verificationCode);
  }
  return pdf.outline;
}
