// A spreadsheet runs a CSV cell that starts like a formula, unless an apostrophe comes first.
// Text that already starts with apostrophes gets one more, so that the change can be undone.
// People also type one before digits, to keep a leading zero.
const LIKE_A_FORMULA = /^'*\s*[=+\-@＝＋－＠]|^'+\d+$/;

export function guardFormula(text: string): string {
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
}
