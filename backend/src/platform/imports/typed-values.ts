import { looseKey } from '#platform/tables/column-mapping';
import { folded } from '#platform/text/spanish';
import { RowFault } from './read-rows.js';

export const YES_WORDS = 'si|s|x|1|true|verdadero|verdadeiro|cert|bai|yes|y';
export const NO_WORDS = 'no|n|0|false|falso|fals|non|ez';

const YES = new RegExp(`^(${YES_WORDS}|activ[oae]|actiu|aktiboa)$`);
const NO = new RegExp(`^(${NO_WORDS}|inactiv[oae]|inactiu|desactivad[oa])$`);

/** Undefined for an empty cell. */
export function yesOrNo(label: string, typed: string | undefined): boolean | undefined | RowFault {
  if (!typed) return undefined;
  const key = looseKey(typed);
  if (YES.test(key) || NO.test(key)) return YES.test(key);
  return new RowFault(`«${label}» debe ser «Sí» o «No», y es «${typed}».`);
}

/** Undoes a spreadsheet's number formats: 35.000.082, 35000082,00 and 3,5000082E+07 are 35000082. */
export function plainCode(typed: string): string {
  const code = typed.normalize('NFKC').toUpperCase().replace(/^'/, '');
  const [, first, rest, exponent] = /^(\d)[.,](\d+)E\+(\d+)$/.exec(code) ?? [];
  // With fewer decimals than that, the last digits may have been rounded away.
  if (rest?.length === Number(exponent)) return `${first}${rest}`;
  const whole = /^(\d+|\d{1,3}(?:[., '’]\d{3}){2,})(?:[.,]0{1,2})?$/.exec(code)?.[1];
  return whole?.replace(/\D/g, '') ?? code;
}

/** Gives the values of a row, or the first of their faults. */
export function allRead<Values extends object>(
  values: Values,
): { [Key in keyof Values]: Exclude<Values[Key], RowFault> } | RowFault {
  return (Object.values(values).find((value) => value instanceof RowFault) ?? values) as never;
}

/** The cells that would say what the row is about are empty, or start with «Total» or «Suma». */
export function isTotalsRow(...cells: (string | undefined)[]): boolean {
  return cells.every((cell) =>
    /^\W*($|((sub)?total(es)?|sumas?|importe total)\b)/.test(folded(cell ?? '')),
  );
}
