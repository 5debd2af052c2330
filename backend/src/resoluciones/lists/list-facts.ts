import type { CommitteeMember } from '#model/convocatorias/convocatoria.entity';
import {
  AWAITS_ADMISSION,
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
  ADMISSION_VARIABLES,
  LIST_VARIABLES,
  MEETING_VARIABLES,
  RESULT_VARIABLES,
  type ValuesOf,
} from '#official/templates/variables';
import { dayOf, spelledDay } from '#platform/clock/days';
import type { Picture } from '#platform/pdf/outline';
import { awardsInWords } from '#platform/text/award-remarks';
import { sumOf } from '#platform/text/decimal';
import { formatEuros, formatNumber, listed } from '#platform/text/spanish';
import { annexOf } from './annexes.js';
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
  typeof LIST_VARIABLES &
    typeof ADMISSION_VARIABLES &
    typeof RESULT_VARIABLES &
    typeof MEETING_VARIABLES
>;

/** The values of a list's variables, with those of its call as they stood when it was published. */
export function listValues(facts: ListFacts, zone: string): ListValues & { fecha: string } {
  const { kind, heading, minutes, rows, published, termEndsAt, termFor } = facts;
  const count = (...outcomes: Outcome[]): number =>
    rows.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const term = termEndsAt
    ? [termInWords(kind, termEndsAt, zone), termFor && termLimitsInWords(termFor)]
    : [];
  // Only a draft has applications that are neither admitted nor excluded.
  const undecided = rows.filter(({ notes }) => notes.includes(AWAITS_ADMISSION)).length;
  // The first final list opens the term to accept, and later ones only say how the awards stand.
  const isUpdate = kind === 'definitiva' && !termEndsAt && minutes.papers !== undefined;
  const awards = awardsInWords(rows);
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
    admitidas: formatNumber(rows.length - count(...NOT_ADMITTED) - undecided),
    no_admitidas: formatNumber(count(...NOT_ADMITTED)),
    anexo_admitidas: annexOf(kind, rows, 'admitido'),
    anexo_no_admitidas: annexOf(kind, rows, 'excluido'),
    anexo_concedidas: annexOf(kind, rows, 'concedido'),
    anexo_reserva: annexOf(kind, rows, 'reserva'),
    anexo_denegadas: annexOf(kind, rows, 'denegado'),
    propuesta: isUpdate
      ? `Esta lista recoge cambios posteriores a la propuesta de la comisión. Tras ellos ${awards ? `hay ${awards}` : 'no hay ninguna ayuda'}.`
      : awards
        ? `La comisión propone ${awards}.`
        : 'La comisión no propone ninguna ayuda.',
    sustitucion: replacementInWords(published?.reason),
    ayudas: awards,
    importe_total: formatEuros(sumOf(rows.map(({ awarded }) => awarded))),
    en_reserva: formatNumber(count('reserva')),
    denegadas: formatNumber(count('denegado')),
    reparto: creditInWords(heading),
    condiciones: conditioned
      ? 'Sujetar las ayudas señaladas «Con condiciones» a las que se notifican a cada proyecto, que se aceptan con la ayuda.'
      : '',
    alegaciones: kind === 'definitiva' ? alegacionesInWords(minutes) : '',
    plazo: isUpdate
      ? 'Los plazos para aceptar que ya se han notificado siguen su curso.'
      : term.filter(Boolean).join(' '),
  };
}

export function memberInWords({ name, position }: CommitteeMember): string {
  return position ? `${name} (${position})` : name;
}

function meetingValues({
  committee,
  meeting,
  earlierMeeting,
}: ListMinutes): Pick<
  ListValues,
  'comision' | 'sesion' | 'asistentes' | 'ausentes' | 'abstenciones' | 'acuerdos'
> {
  const those = (present: boolean): string =>
    listed(
      meeting?.attendance.filter((member) => member.present === present).map(memberInWords) ?? [],
    );
  const held = meeting ?? earlierMeeting;
  const abstentions = meeting?.abstentions
    .map(({ name, matter }) => `${name}: ${matter}`)
    .join('\n');
  return {
    comision: listed((meeting?.attendance ?? committee).map(memberInWords)),
    sesion: held
      ? `La comisión de valoración se reunió el ${spelledDay(held.heldOn)}${held.place && `, en ${held.place}`}${meeting ? '' : ', para acordar la propuesta provisional'}.`
      : '',
    asistentes: those(true),
    ausentes: those(false),
    abstenciones: meeting ? abstentions || 'No se declara ninguna.' : '',
    acuerdos: meeting?.agreements ?? '',
  };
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
