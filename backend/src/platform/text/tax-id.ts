import { sumOf } from './decimal.js';

const PERSON_LETTERS = 'TRWAGMYFPDXBNJZSQVHLCKE';
const ENTITY_LETTERS = 'JABCDEFGHI';

/** Upper case, without the spaces, points and dashes that people type. */
export function plainTaxId(typed: string): string {
  return typed.toUpperCase().replace(/[\s.-]/g, '');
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
  /(?<![\p{L}\d])(?:[KLMXYZ][ .-]?\d|\d\d)\.?\d{3}\.?\d{3}[ .-]?[A-Z](?![\p{L}\d])/giu;

/** For free text that is about to be published. */
export function withTaxIdsMasked(text: string): string {
  return text.replace(PERSON_ID, (id) => (isTaxId(id) ? maskedTaxId(id) : id));
}
