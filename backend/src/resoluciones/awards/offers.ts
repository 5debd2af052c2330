import type { AllocationRule } from '#model/convocatorias/convocatoria.entity';
import { FUNDED_STATUSES, type ProjectStatus } from '#model/proyectos/project.lifecycle';
import type { Pool } from '#model/resoluciones/list-content';
import { sumOf } from '#platform/text/decimal';
import { allocate, type Places } from '#resoluciones/ranking/allocation';
import { placesOf, type TypeTerms } from '#resoluciones/ranking/pools';

/** A decided project's hold on the credit. Amounts are cents. */
export interface Holding {
  projectId: number;
  registryNumber: number;
  status: ProjectStatus;
  typeId: number;
  poolId: number | null;
  position: number | null;
  claim: number;
  amount: number;
  /** What its reformulated budget left unused. */
  givenBack?: number;
}

export interface Offer {
  holding: Holding;
  /** What it would get besides what it holds. */
  added: number;
}

export function placesLeft(types: readonly TypeTerms[], holdings: readonly Holding[]): Places {
  // In a type that has money, a project approved with none takes no place.
  const takesPlace = ({ amount, typeId }: Holding): boolean =>
    amount > 0 || types.some(({ id, noMoney }) => id === typeId && noMoney);
  const funded = holdings.filter((one) => FUNDED_STATUSES.includes(one.status) && takesPlace(one));
  return placesOf(
    types,
    funded.map(({ typeId }) => typeId),
  );
}

export function inOrder(a: Holding, b: Holding): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (a.position ?? last) - (b.position ?? last) || a.registryNumber - b.registryNumber;
}

/**
 * Each pool's free credit first completes its partial awards, and then goes down its reserve under
 * the call's rule (article 63.3 of RD 887/2006). One that has already justified is not completed,
 * and neither is one that would only get again what it gave back. Under `prorrata` all of them share it.
 */
export function offersOf(
  holdings: readonly Holding[],
  pools: readonly Pick<Pool, 'id' | 'credit'>[],
  types: readonly TypeTerms[],
  rule: AllocationRule,
): Offer[] {
  return pools.flatMap(({ id, credit }) => {
    const inPool = holdings.filter(({ poolId }) => poolId === id).sort(inOrder);
    const noMoney = types.some((type) => type.id === id && type.noMoney);
    const waiting = [
      ...inPool.filter(({ status }) => status === 'concedido' || status === 'aceptado'),
      ...inPool.filter(({ status }) => status === 'reserva'),
    ].filter(({ claim, amount, status }) => amount < claim || (noMoney && status === 'reserva'));
    const free = credit - sumOf(inPool.map(({ amount }) => amount));
    return offersTo(waiting, free, rule, placesLeft(types, holdings));
  });
}

function offersTo(
  waiting: readonly Holding[],
  free: number,
  rule: AllocationRule,
  places: Places,
): Offer[] {
  const claims = waiting.map(({ claim, amount, typeId, status }) => ({
    need: claim - amount,
    held: amount,
    typeId,
    completes: status !== 'reserva',
  }));
  const allotments = allocate(claims, free, rule, places);
  const offers = allotments.map(({ awarded }, index) => ({
    holding: waiting[index] as Holding,
    added: awarded,
  }));
  const declined = offers.find(
    ({ holding: { givenBack }, added }) => givenBack && added <= givenBack,
  );
  return declined
    ? offersTo(
        waiting.filter((holding) => holding !== declined.holding),
        free,
        rule,
        places,
      )
    : offers.filter((_offer, index) => allotments[index]?.granted);
}
