import { addDays, isDay, type Day } from '#platform/clock/days';
import { folded } from '#platform/text/spanish';
import { inTurns } from '#platform/workers/in-turns';
import { RowFault } from './read-rows.js';

// Galician and Catalan too, and English, for a spreadsheet that is set to it.
const MONTHS = [
  'enero xaneiro gener january',
  'febrero febreiro february',
  'marzo march',
  'abril april',
  'mayo maio maig',
  'junio xuno juny june',
  'julio xullo juliol july',
  'agosto august',
  'septiembre setiembre setembro setembre september',
  'octubre outubro october',
  'noviembre novembro novembre november',
  'diciembre decembro desembre december',
].map((names) => names.split(' '));

const WEEKDAY =
  /^(lun|mar(?!z|ch|\.? \d+,)|mie|jue|vie|sab|dom|mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* /;
/** A time with a zone is taken only if it is midnight, since any other may fall on the next day. */
const TIME =
  /[ t,]+(\d\d?:\d\d(:\d\d([.,]\d+)?)?( ?[ap]\.? ?m\.?)?|00:00(:00(\.0+)?)? ?(z|utc|[+-]\d\d:?\d\d))$/;
const SERIAL_EPOCH = '1899-12-30';

/**
 * The reader for a column of dates, which are day first or ISO. If one of them can only be month
 * first, those that could be either are refused too: skipping its row must not misread the rest.
 */
export async function dayReader(
  column: Iterable<string>,
): Promise<(typed: string) => Day | RowFault> {
  let monthFirst: string | undefined;
  for await (const typed of inTurns(column)) {
    const { day, swapped } = readingsOf(typed);
    if (!day && swapped) monthFirst ??= typed;
  }
  return (typed) => {
    if (!typed) return new RowFault('Falta la fecha.');
    const { day, swapped } = readingsOf(typed);
    if (monthFirst && swapped && swapped !== day) {
      const evidence = day ? `, como «${monthFirst}»` : '';
      return new RowFault(
        `La fecha «${typed}» parece llevar el mes delante${evidence}: escribe las fechas como día/mes/año.`,
      );
    }
    return day ?? new RowFault(`«${typed}» no es una fecha válida: escríbela como día/mes/año.`);
  };
}

function readingsOf(typed: string): { day?: Day; swapped?: Day } {
  const text = folded(typed.slice(0, 80).normalize('NFKC')).replace(WEEKDAY, '').replace(TIME, '');
  // A date cell that has lost its format shows the number of its day.
  if (/^[3-7]\d{4}([.,]0+)?$/.test(text))
    return { day: valid(addDays(SERIAL_EPOCH, parseInt(text))) };
  const parts =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ??
    text.split(/(?:[\s/.,\p{Pd}]|\bdel?\b|\bd['’])+/u).filter(Boolean);
  if (parts.length !== 3) return {};
  const [first = '', second = '', third = ''] = parts;
  if (/^\d{4}$/.test(first)) return { day: dayOf(first, second, third) };
  if (/^[a-z]/.test(first)) return { day: dayOf(third, first, second) };
  return { day: dayOf(third, second, first), swapped: dayOf(third, first, second) };
}

function dayOf(year: string, month: string, day: string): Day | undefined {
  const named = MONTHS.findIndex(
    (names) => month.length >= 3 && names.some((name) => name.startsWith(month)),
  );
  const number = named < 0 ? month : String(named + 1);
  return valid(
    `${year.length === 2 ? '20' : ''}${year}-${number.padStart(2, '0')}-${day.padStart(2, '0')}`,
  );
}

function valid(day: string): Day | undefined {
  return isDay(day) ? day : undefined;
}
