import type { AllocationRule } from '#model/convocatorias/convocatoria.entity';
import { byLargestRemainder, sumOf } from '#platform/text/decimal';
import { formatEuros } from '#platform/text/spanish';

export interface Claim {
  /** In cents. It is zero in a type with no money, where a place is all that there is to get. */
  need: number;
  typeId: number;
  /** It completes an award, and so takes none of its type's places. */
  completes?: boolean;
  /** What the award that it completes has already. */
  held?: number;
  /** The committee approves it with no funding, so it takes neither credit nor a place. */
  unfunded?: boolean;
  /** The committee has set its need below what is eligible. */
  isCut?: boolean;
}

/** How many more awards each type can have. A type that is absent has no limit. */
export type Places = ReadonlyMap<number, number>;

export interface Allotment {
  /** Otherwise the project stays in the reserve. */
  granted: boolean;
  /** In cents. */
  awarded: number;
  /** The credit that is left after this project. */
  creditLeft: number;
  /** In Spanish. */
  explanation: string;
}

/**
 * Hands the credit down a ranking. At the first claim that does not fit, `detener` stops, `saltar`
 * goes on with the next ones, and `parcial` gives it what is left. `prorrata` gives each a share.
 * A claim whose type has no place left is passed over under every rule.
 */
export function allocate(
  claims: readonly Claim[],
  credit: number,
  rule: AllocationRule,
  places: Places = new Map(),
): Allotment[] {
  return rule === 'prorrata'
    ? prorate(claims, credit, places)
    : handDown(claims, credit, rule, places);
}

function handDown(
  claims: readonly Claim[],
  credit: number,
  rule: Exclude<AllocationRule, 'prorrata'>,
  places: Places,
): Allotment[] {
  const placesLeft = new Map(places);
  let creditLeft = credit;
  let stopped = false;
  return claims.map(({ need, typeId, completes, unfunded, isCut }) => {
    const free = completes ? Infinity : (placesLeft.get(typeId) ?? Infinity);
    const none = (explanation: string): Allotment => ({
      granted: false,
      awarded: 0,
      creditLeft,
      explanation,
    });
    if (unfunded) return { ...none('No consume crédito.'), granted: true };
    if (free <= 0) return none('Su modalidad ya tiene el número máximo de ayudas.');
    if (need === 0) {
      placesLeft.set(typeId, free - 1);
      return { ...none('Obtiene plaza en una modalidad sin dotación económica.'), granted: true };
    }
    if (stopped) return none('El reparto se detuvo en un proyecto mejor situado.');
    const fits = need <= creditLeft;
    const figures = `Quedaban ${formatEuros(creditLeft)} y ${isCut ? 'tiene fijados' : 'necesitaba'} ${formatEuros(need)}`;
    stopped = !fits && rule !== 'saltar';
    const awarded = fits ? need : rule === 'parcial' ? creditLeft : 0;
    if (awarded === 0) return none(`${figures}: el crédito no alcanza.`);
    creditLeft -= awarded;
    if (!completes) placesLeft.set(typeId, free - 1);
    return {
      granted: true,
      awarded,
      creditLeft,
      explanation: `${figures}: recibe ${fits ? (isCut ? 'ese importe' : 'todo') : 'lo que quedaba'}.`,
    };
  });
}

/** Article 22.1 of Ley 38/2003. Those that share are the ones that an endless credit would reach. */
function prorate(claims: readonly Claim[], credit: number, places: Places): Allotment[] {
  const endless = handDown(claims, sumOf(claims.map(({ need }) => need)), 'saltar', places);
  const sharing = claims.filter((_claim, index) => endless[index]?.awarded);
  const needed = sumOf(sharing.map(({ need }) => need));
  const shares = sharesOf(sharing, Math.min(credit, needed));
  let creditLeft = credit;
  return claims.map((claim, index) => {
    const allotment = endless[index] as Allotment;
    if (allotment.awarded === 0) return { ...allotment, creditLeft };
    const awarded = shares.get(claim) ?? 0;
    creditLeft -= awarded;
    const explanation =
      needed <= credit
        ? `El crédito alcanza para todos, y recibe sus ${formatEuros(claim.need)}.`
        : `Se prorratean ${formatEuros(credit)} entre proyectos que necesitaban ${formatEuros(needed)}: de sus ${formatEuros(claim.need)} le corresponden ${formatEuros(awarded)}.`;
    return { granted: awarded > 0, awarded, creditLeft, explanation };
  });
}

/**
 * What each gains so that all end with the same fraction of their whole claim. One that already
 * holds more than that fraction keeps it, and the others share without it.
 */
function sharesOf(claims: readonly Claim[], credit: number): Map<Claim, number> {
  const totals = byLargestRemainder(
    credit + sumOf(claims.map(({ held = 0 }) => held)),
    claims.map(({ need, held = 0 }) => need + held),
  );
  const gains = claims.map(({ held = 0 }, index) => (totals[index] ?? 0) - held);
  const behind = claims.filter((_claim, index) => (gains[index] ?? 0) >= 0);
  return behind.length < claims.length
    ? sharesOf(behind, credit)
    : new Map(claims.map((claim, index) => [claim, gains[index] ?? 0]));
}
