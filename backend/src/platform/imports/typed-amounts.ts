import { LIMITS } from '#platform/limits';
import { formatEuros } from '#platform/text/spanish';
import { inTurns } from '#platform/workers/in-turns';
import { RowFault } from './read-rows.js';

/** «1.234» is a thousand in Spain, and a little over one in a cell that holds a formula's result. */
const AMBIGUOUS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const WITH_COMMA = /^(\d+|\d{1,3}(?:\.\d{3})+)(?:,(\d+))?$/;
const WITH_POINT = /^(\d+|\d{1,3}(?:,\d{3})+)(?:\.(\d+))?$/;

const bare = (typed: string): string =>
  typed
    .slice(0, 60)
    .normalize('NFKC')
    .replace(/€|eur(os?)?\.?|[\s'’]/gi, '')
    .replace(/^\+/, '');

/** The reader for a column of amounts in euros, which gives cents. The column's other cells settle what «1.234» means. */
export async function centsReader(
  column: Iterable<string>,
  { takesZero = false } = {},
): Promise<(typed: string) => number | RowFault> {
  const decimalMarks = new Set<string>();
  for await (const typed of inTurns(column)) {
    const text = bare(typed);
    const [comma, point] = [WITH_COMMA.test(text), WITH_POINT.test(text)];
    if (comma !== point && !AMBIGUOUS.test(text)) decimalMarks.add(comma ? ',' : '.');
  }
  return (typed) => {
    const text = bare(typed);
    if (!text) return new RowFault('Falta el importe.');
    if (/^[-−(]|-$/.test(text))
      return new RowFault(`El importe «${typed}» es negativo: escríbelo sin signo.`);
    const mark = AMBIGUOUS.exec(text)?.[1];
    // A cell's own number never ends in a zero after its point, so «3.000» was written for people.
    const groups =
      mark === '.'
        ? !decimalMarks.has('.') &&
          (decimalMarks.has(',') || text.endsWith('0') || typed.includes('€'))
        : decimalMarks.has('.') && !decimalMarks.has(',');
    if (mark && !groups)
      return new RowFault(
        `No se sabe si en «${typed}» se separan miles o decimales: escríbelo con dos decimales, como 1.234,00.`,
      );
    const [, whole, decimals = ''] =
      (mark ? [text, text] : (WITH_COMMA.exec(text) ?? WITH_POINT.exec(text))) ?? [];
    if (!whole) return new RowFault(`«${typed}» no es un importe: escríbelo como 1.234,50.`);
    const exact = Number(`${whole.replace(/\D/g, '')}.${decimals}0`) * 100;
    const cents = Math.round(exact);
    // A spreadsheet's sum can leave 2857.1400000000003 in its cell.
    if (Math.abs(exact - cents) > 0.0001)
      return new RowFault(`El importe «${typed}» tiene más de dos decimales: redondéalo.`);
    if (cents === 0 && !takesZero) return new RowFault('El importe es cero.');
    return cents <= LIMITS.cents
      ? cents
      : new RowFault(`El importe supera los ${formatEuros(LIMITS.cents)}.`);
  };
}
