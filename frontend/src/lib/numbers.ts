const NUMBER = new Intl.NumberFormat('es-ES', { useGrouping: 'always', maximumFractionDigits: 6 });
const TWO_DECIMALS = new Intl.NumberFormat('es-ES', {
  useGrouping: 'always',
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

export function formatNumber(value: number): string {
  return NUMBER.format(value);
}

export function formatTwoDecimals(value: number): string {
  return TWO_DECIMALS.format(value);
}

export function formatMoney(cents: number): string {
  return `${TWO_DECIMALS.format(cents / 100)}\u00a0€`;
}

export function formatFileSize(bytes: number): string {
  if (bytes < 1024 * 1024) return `${formatNumber(Math.ceil(bytes / 1024))} kB`;
  const [unit, size] = bytes < 1024 ** 3 ? ['MB', 1024 ** 2] : ['GB', 1024 ** 3];
  return `${formatNumber(Math.round((10 * bytes) / size) / 10)} ${unit}`;
}

export function counted(count: number, one: string, many: string): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** Reads a number with a comma or a point. Points before groups of three digits are thousands. */
export function parseDecimal(typed: string): number | undefined {
  const text = typed.replace(/[\s€%]/g, '');
  const grouped = /^-?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/.test(text);
  const plain = (grouped ? text.replaceAll('.', '') : text).replace(',', '.');
  return /^-?(\d{1,15}\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}
