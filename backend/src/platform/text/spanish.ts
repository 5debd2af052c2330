/** Lower case, with no accents: for comparing what people type. */
export function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Code points, with any line end as one: the count that the browser shows. */
export function characterCount(text: string): number {
  return [...text.replace(/\r\n/g, '\n')].length;
}

const LIST = new Intl.ListFormat('es');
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

export function countedWorkingDays(days: number): string {
  return counted(days, 'día hábil', 'días hábiles');
}

export function counted(count: number, one: string, many: string): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
