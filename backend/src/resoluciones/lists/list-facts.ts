import type { CommitteeMember } from '#model/convocatorias/convocatoria.entity';
import {
  LIST_TITLES,
  type ListHeading,
  type ListKind,
  type ListMinutes,
  type ListRow,
  NOT_ADMITTED,
  type Outcome,
} from '#model/resoluciones/list-content';
import { PublishedList } from '#model/resoluciones/published-list.entity';
import {
  LIST_VARIABLES,
  MEETING_VARIABLES,
  RESULT_VARIABLES,
  type ValuesOf,
} from '#official/templates/variables';
import { dayOf, spelledDay } from '#platform/clock/days';
import type { Picture } from '#platform/pdf/outline';
import { sumOf } from '#platform/text/decimal';
import { counted, formatEuros, formatNumber, listed } from '#platform/text/spanish';
import { annexOfNotAdmitted } from './annexes.js';
import {
  NO_MONEY_WORDS,
  replacementInWords,
  RULE_WORDS,
  termInWords,
  termLimitsInWords,
} from './list-words.js';

/** All that the documents of a list say, as plain data for the worker that draws them. */
export interface ListFacts {
  kind: ListKind;
  heading: ListHeading;
  minutes: ListMinutes;
  rows: ListRow[];
  /** The term that it opens, or would open. */
  termEndsAt: Date | null;
  /** The registry numbers that get that term, if not all do. */
  termFor: number[] | null;
  /** Absent in a preview. */
  published?: Pick<
    PublishedList,
    'number' | 'publishedAt' | 'reason' | 'notice' | 'digest' | 'verificationCode'
  >;
  /** What has replaced or voided it. */
  caveat?: string | null;
  /** It has only its reader's own rows. */
  isExtract?: boolean;
  logos?: Picture[];
}

type ListValues = ValuesOf<
  typeof LIST_VARIABLES & typeof RESULT_VARIABLES & typeof MEETING_VARIABLES
>;

/** The values of a list's variables, with those of its call as they stood when it was published. */
export function listValues(facts: ListFacts, zone: string): ListValues & { fecha: string } {
  const { kind, heading, minutes, rows, published, termEndsAt, termFor } = facts;
  const count = (...outcomes: Outcome[]): number =>
    rows.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const term = termEndsAt
    ? [termInWords(kind, termEndsAt, zone), termFor && termLimitsInWords(termFor)]
    : [];
  const conditioned = rows.some(
    ({ outcome, conditionsStamp }) => outcome === 'concedido' && conditionsStamp,
  );
  return {
    ...minutes.papers?.values,
    ...meetingValues(minutes),
    fecha: published ? spelledDay(dayOf(published.publishedAt, zone)) : '',
    numero: published ? String(published.number) : '',
    lista: LIST_TITLES[kind].toLowerCase(),
    presentadas: formatNumber(rows.length),
    admitidas: formatNumber(rows.length - count(...NOT_ADMITTED)),
    no_admitidas: formatNumber(count(...NOT_ADMITTED)),
    anexo_no_admitidas: annexOfNotAdmitted(kind, rows),
    sustitucion: replacementInWords(published?.reason),
    ayudas: awardsInWords(rows),
    importe_total: formatEuros(sumOf(rows.map(({ awarded }) => awarded))),
    en_reserva: formatNumber(count('reserva')),
    denegadas: formatNumber(count('denegado')),
    reparto: creditInWords(heading),
    condiciones: conditioned
      ? 'Sujetar las ayudas señaladas «Con condiciones» a las que se notifican a cada proyecto, que se aceptan con la ayuda.'
      : '',
    alegaciones: kind === 'definitiva' ? alegacionesInWords(minutes) : '',
    plazo: term.filter(Boolean).join(' '),
  };
}

export function memberInWords({ name, position }: CommitteeMember): string {
  return position ? `${name} (${position})` : name;
}

function meetingValues({
  committee,
  meeting,
}: ListMinutes): Pick<
  ListValues,
  'comision' | 'sesion' | 'asistentes' | 'ausentes' | 'abstenciones' | 'acuerdos'
> {
  const those = (present: boolean): string =>
    listed(
      meeting?.attendance.filter((member) => member.present === present).map(memberInWords) ?? [],
    );
  const abstentions = meeting?.abstentions
    .map(({ name, matter }) => `${name}: ${matter}`)
    .join('\n');
  return {
    comision: listed((meeting?.attendance ?? committee).map(memberInWords)),
    sesion: meeting
      ? `La comisión de valoración se reunió el ${spelledDay(meeting.heldOn)}${meeting.place && `, en ${meeting.place}`}.`
      : '',
    asistentes: those(true),
    ausentes: those(false),
    abstenciones: meeting ? abstentions || 'No se declara ninguna.' : '',
    acuerdos: meeting?.agreements ?? '',
  };
}

/** «3 ayudas por un total de 9.000,00 € y 1 proyecto aprobado sin financiación». */
function awardsInWords(rows: readonly ListRow[]): string {
  const granted = rows.filter(({ outcome }) => outcome === 'concedido');
  const funded = granted.filter(({ awarded }) => awarded > 0);
  const unfunded = granted.length - funded.length;
  const total = formatEuros(sumOf(funded.map(({ awarded }) => awarded)));
  const parts = [
    funded.length > 0 && `${counted(funded.length, 'ayuda', 'ayudas')} por un total de ${total}`,
    unfunded > 0 &&
      `${counted(unfunded, 'proyecto aprobado', 'proyectos aprobados')} sin financiación`,
  ];
  return listed(parts.filter((part) => part !== false)) || 'ninguna ayuda';
}

function alegacionesInWords({ alegaciones }: ListMinutes): string {
  if (alegaciones.length === 0) return 'No se han presentado alegaciones.';
  const upheld = alegaciones.filter((alegacion) => alegacion.upheld).length;
  return `Se han examinado y respondido las alegaciones. Presentadas: ${formatNumber(alegaciones.length)}. Estimadas: ${formatNumber(upheld)}. Desestimadas: ${formatNumber(alegaciones.length - upheld)}.`;
}

function creditInWords({ credit, pools, allocationRule }: ListHeading): string {
  if (pools.length === 0) return '';
  if (pools.every(({ noMoney }) => noMoney)) return NO_MONEY_WORDS;
  const awarded = sumOf(pools.map((pool) => pool.awarded));
  const byPool = pools.map((pool) =>
    pool.noMoney
      ? `${pool.name}. ${NO_MONEY_WORDS}`
      : `${pool.name}: ${formatEuros(pool.awarded)} repartidos de ${formatEuros(pool.credit)}.`,
  );
  return [
    `Crédito: ${formatEuros(credit)}. Repartido: ${formatEuros(awarded)}. Sin repartir: ${formatEuros(credit - awarded)}. ${RULE_WORDS[allocationRule]}`,
    ...(pools.length > 1 ? byPool : []),
  ].join('\n');
}
