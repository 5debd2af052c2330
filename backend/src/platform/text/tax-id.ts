import { sumOf } from './decimal.js';
import { shownText, withPlainDashes } from './tidy.js';

const PERSON_LETTERS = 'TRWAGMYFPDXBNJZSQVHLCKE';
const ENTITY_LETTERS = 'JABCDEFGHI';

/**
 * Its nine characters in upper case: without punctuation, its name or the «ES» of a VAT number, and
 * with the zeros that people leave out of a NIF or that an old NIE had to spare.
 */
export function plainTaxId(typed: string): string {
  return withPlainDashes(typed)
    .toUpperCase()
    .replace(/[ \p{P}]/gu, '')
    .replace(/^(DNI|NIF|NIE|CIF)?(ES)?(?=[A-Z]?\d{6})/, '')
    .replace(/^\d{6,7}[A-Z]$/, (id) => id.padStart(9, '0'))
    .replace(/^X0(?=\d{7}[A-Z]$)/, 'X');
}

/** A NIF, NIE or CIF whose check character is right. */
export function isTaxId(typed: string): boolean {
  const id = plainTaxId(typed);
  if (/^[\dKLMXYZ]\d{7}[A-Z]$/.test(id)) {
    const digits = id
      .slice(0, 8)
      .replace(/^\D/, (letter) => String(Math.max(0, 'XYZ'.indexOf(letter))));
    return PERSON_LETTERS[Number(digits) % 23] === id[8];
  }
  if (!/^[A-HJNP-SUVW]\d{7}[\dA-J]$/.test(id)) return false;

  const weighted = [...id.slice(1, 8)].map(
    (digit, index) => Number(digit) * (index % 2 === 0 ? 2 : 1),
  );
  const check = (10 - (sumOf(weighted.map((value) => (value > 9 ? value - 9 : value))) % 10)) % 10;
  // Public bodies end in a letter and companies in a digit. The other kinds use either.
  return (
    (id[8] === String(check) && !/^[NPQRSW]/.test(id)) ||
    (id[8] === ENTITY_LETTERS[check] && !/^[ABEH]/.test(id))
  );
}

/** Four digits of a NIF or NIE, as the LOPDGDD's seventh additional provision has them published. */
export function maskedTaxId(typed: string): string {
  const id = plainTaxId(typed);
  if (id === '') return '';
  return /^\d/.test(id) ? `***${id.slice(3, 7)}**` : `****${id.slice(4, 8)}*`;
}

const PERSON_ID =
  /(?<=^|[^\p{L}\d]|DNI|NIF|NIE)(?:ES)?(?:(?:[KLMXYZ][ .\p{Dash}]?)?\d{1,2}\.?\d{3}\.?\d{3}|\d\d \d{3} \d{3}|\d{3}\.?\d{3})(?: ?[./\p{Dash}] ?| )?[A-Z](?![\p{L}\p{N}])/giu;

/** Without its leading zeros, a NIF looks like a quantity and its unit: «100.000 l» passes the check. */
const SHORT = /^(\d\.?)?\d{3}\.?\d{3}\D+$/;
const SHORT_BUT_PLAIN = /^\d{7}\p{Dash}?[A-Z]$/u;
const NAMED_BEFORE = /(d\.?n\.?i|n\.?i\.?f)[\s.:nº°]*$/i;

/** Masks the NIFs in free text that is about to be published. */
export function withTaxIdsMasked(text: string): string {
  return shownText(text).replace(PERSON_ID, (id: string, start: number, whole: string) => {
    const isMeant =
      !SHORT.test(id) ||
      SHORT_BUT_PLAIN.test(id) ||
      NAMED_BEFORE.test(whole.slice(Math.max(0, start - 15), start));
    return isMeant && isTaxId(id) ? maskedTaxId(id) : id;
  });
}
