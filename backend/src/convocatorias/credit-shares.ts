import type { EntityManager } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { invalidFields } from '#platform/http/api-error';
import { sumOf } from '#platform/text/decimal';
import { formatEuros } from '#platform/text/spanish';

/** Types with no share compete for the rest of the credit, so their scores must be comparable. */
export function sharesFault(
  credit: number,
  allTypes: readonly (Pick<ProjectType, 'creditShare' | 'rubricId'> & { noMoney?: boolean })[],
): string | undefined {
  const types = allTypes.filter(({ noMoney }) => !noMoney);
  const shared = sumOf(types.map(({ creditShare }) => creditShare ?? 0));
  const pooled = types.filter(({ creditShare }) => creditShare === null);
  if (shared > credit) {
    return `Los créditos propios de las modalidades suman ${formatEuros(shared)}, más que el de la convocatoria.`;
  }
  if (new Set(pooled.map(({ rubricId }) => rubricId).filter(Boolean)).size > 1) {
    return 'Las modalidades con rúbricas distintas necesitan cada una su crédito propio.';
  }
  return pooled.length > 0 && shared > 0 && shared === credit
    ? 'No queda crédito para las modalidades que no tienen el suyo.'
    : undefined;
}

/** A call needs no credit if all its types grant only hours or recognition. */
export function needsCredit(types: readonly Pick<ProjectType, 'noMoney'>[]): boolean {
  return types.length === 0 || types.some(({ noMoney }) => !noMoney);
}

/** A draft may be inconsistent on its way to being complete. A published call may not. */
export async function requireSoundShares(
  tx: EntityManager,
  convocatoriaId: number,
  field: string,
): Promise<void> {
  const { stage, credit } = await tx.findOneByOrFail(Convocatoria, { id: convocatoriaId });
  if (stage === 'borrador') return;
  const types = await tx.findBy(ProjectType, { convocatoriaId });
  const fault =
    credit === 0 && needsCredit(types)
      ? 'Una convocatoria publicada necesita crédito.'
      : sharesFault(credit, types);
  if (fault) throw invalidFields({ [field]: fault });
}
