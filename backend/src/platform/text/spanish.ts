// The browser runs this file too, so it imports nothing from Node.

/** Accents, what cannot be seen, and the raised letters of «n.º» and «M.ª». */
const IGNORED = /[\p{M}\p{DI}\p{Cf}ºª]/gu;

/** These letters have no accent to lose, but a Spanish keyboard cannot type them. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  ʼ: "'",
};

/** For comparing what people type: lower case, with no accents, ligatures or invisible characters. */
export function folded(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  return (
    text
      // Twice, since normalising a long run of accents would take quadratic time.
      .replace(IGNORED, '')
      .normalize('NFKD')
      .replace(IGNORED, '')
      .toLowerCase()
      .replace(/[ßæœøłđıςʼ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
  );
}

/** Code points, with any line end as one: the count that the browser shows. */
export function characterCount(text: string): number {
  return text.replace(/\r\n|[\ud800-\udbff][\udc00-\udfff]/g, ' ').length;
}

const LIST = new Intl.ListFormat('es');
const CHOICES = new Intl.ListFormat('es', { type: 'disjunction' });
const NUMBER = new Intl.NumberFormat('es-ES', { useGrouping: 'always', maximumFractionDigits: 4 });
const SCORE = new Intl.NumberFormat('es-ES', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
const EUROS = new Intl.NumberFormat('es-ES', {
  style: 'currency',
  currency: 'EUR',
  useGrouping: 'always',
});

export function formatNumber(value: number): string {
  return NUMBER.format(value);
}

export function formatScore(points: number): string {
  return SCORE.format(points);
}

export function formatEuros(cents: number): string {
  return EUROS.format(cents / 100);
}

/** «a, b y c». */
export function listed(items: readonly string[]): string {
  return LIST.format(items);
}

/** «a, b o c». */
export function eitherOf(items: readonly string[]): string {
  return CHOICES.format(items);
}

export function countedWorkingDays(days: number): string {
  return counted(days, 'día hábil', 'días hábiles');
}

export function counted(count: number, one: string, many: string): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** Shows a name that is plain Spanish already, such as a role's, as a label. */
export function capitalised(name: string | null): string {
  return name?.replace(/^./, (first) => first.toUpperCase()) ?? '';
}

export const yesOrNo = (value: boolean): string => (value ? 'Sí' : 'No');
