import type { EntityManager } from 'typeorm';
import { ownShareOf, ProjectType } from '#model/convocatorias/project-type.entity';
import { CreditTransfer } from '#model/resoluciones/credit-transfer.entity';
import type { Pool } from '#model/resoluciones/list-content';
import { sumOf } from '#platform/text/decimal';
import { listed } from '#platform/text/spanish';

export type TypeTerms = Pick<ProjectType, 'id' | 'name' | 'creditShare' | 'maxAwards'> & {
  noMoney?: boolean;
};
export type Transfer = Pick<CreditTransfer, 'fromTypeId' | 'toTypeId' | 'amount'>;

/** How a call's credit is divided. */
export interface CreditTerms<T extends Transfer = Transfer> {
  credit: number;
  types: readonly TypeTerms[];
  transfers: readonly T[];
}

export async function creditTermsOf(
  db: EntityManager,
  { id: convocatoriaId, credit }: { id: number; credit: number },
): Promise<CreditTerms<CreditTransfer>> {
  const ofConvocatoria = { where: { convocatoriaId }, order: { id: 'ASC' } } as const;
  return {
    credit,
    types: await db.find(ProjectType, ofConvocatoria),
    transfers: await db.find(CreditTransfer, ofConvocatoria),
  };
}

export function poolIdOf(types: readonly TypeTerms[], typeId: number | null): number | null {
  return types.some((type) => type.id === typeId && ownShareOf(type) !== null) ? typeId : null;
}

/** With nothing awarded yet. Their credits add up to the call's, whatever the transfers say. */
export function poolsOf({ credit, types, transfers }: CreditTerms): Pool[] {
  const own = types.flatMap((type): Pool[] => {
    const { id, name, noMoney } = type;
    const share = ownShareOf(type);
    return share === null
      ? []
      : [{ id, name, credit: share, awarded: 0, ...(noMoney && { noMoney }) }];
  });
  const pooled = types.filter((type) => ownShareOf(type) === null).map(({ name }) => name);
  const rest = credit - sumOf(own.map((pool) => pool.credit));
  const common: Pool = {
    id: null,
    name: pooled.length === 0 ? 'Crédito sin asignar' : listed(pooled),
    credit: rest,
    awarded: 0,
  };
  const poolOf = (typeId: number | null): Pool => own.find(({ id }) => id === typeId) ?? common;

  for (const { fromTypeId, toTypeId, amount } of transfers) {
    // A share may have been lowered since the decision.
    const moved = Math.min(amount, poolOf(fromTypeId).credit);
    poolOf(fromTypeId).credit -= moved;
    poolOf(toTypeId).credit += moved;
  }
  return pooled.length > 0 || rest > 0 || common.credit > 0 ? [...own, common] : own;
}

export function withAwarded(
  pools: readonly Pool[],
  rows: readonly { poolId: number | null; awarded: number }[],
): Pool[] {
  return pools.map((pool) => ({
    ...pool,
    awarded: sumOf(rows.filter(({ poolId }) => poolId === pool.id).map(({ awarded }) => awarded)),
  }));
}

/** What is left of each type's maximum, given the type of each award that stands. */
export function placesOf(
  types: readonly TypeTerms[],
  takenBy: readonly number[] = [],
): Map<number, number> {
  return new Map(
    types.flatMap(({ id, maxAwards }) =>
      maxAwards === null
        ? []
        : [[id, maxAwards - takenBy.filter((typeId) => typeId === id).length] as const],
    ),
  );
}
