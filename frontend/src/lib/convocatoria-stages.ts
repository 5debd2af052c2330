import type { ConvocatoriaStatus } from '#api/generated/api.schemas';

export function isResolved(status: ConvocatoriaStatus): boolean {
  return status === 'resuelta' || status === 'archivada';
}

/** Whether the convocatoria has published a list with scores. */
export function hasResults(status: ConvocatoriaStatus): boolean {
  return status === 'provisional' || isResolved(status);
}
