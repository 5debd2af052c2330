import type { CertificateDto } from '#api/generated/api.schemas';
import { formatDay } from '#lib/dates';
import { formatTwoDecimals } from '#lib/numbers';

export const hoursInWords = (hours: number): string => `${formatTwoDecimals(hours)} horas`;

/** It is empty for a certificate that states no period. */
export function servedInWords({
  firstDay,
  lastDay,
  hours,
}: Pick<CertificateDto, 'firstDay' | 'lastDay' | 'hours'>): string {
  return [
    firstDay && lastDay && `Del ${formatDay(firstDay)} al ${formatDay(lastDay)}`,
    hours > 0 && hoursInWords(hours),
  ]
    .filter(Boolean)
    .join(' · ');
}
