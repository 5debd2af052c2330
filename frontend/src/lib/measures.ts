import type { Unit } from '#api/generated/api.schemas';
import { formatMoney, formatNumber } from './numbers';

export function formatMeasure(value: number | null | undefined, unit: Unit): string {
  if (value === null || value === undefined) return '–';
  if (unit === 'cents') return formatMoney(value);
  return formatNumber(value) + (unit === 'percent' ? '\u00a0%' : '');
}
