import type { AllocationRule } from '#model/convocatorias/convocatoria.entity';
import { formatEuros } from '#platform/text/spanish';

export interface Claim {
  /** In cents. It is zero only in a type with no money, where a place is all that there is to get. */
  need: number;
  typeId: number;
  /** It completes an award, and so takes none of its type's places. */
  completes?: boolean;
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
 * goes on with the next ones, and `parcial` gives it what is left. A claim whose type has no place
 * left is passed over under every rule.
 */
export function allocate(
  claims: readonly Claim[],
  credit: number,
  rule: AllocationRule,
  places: Places = new Map(),
): Allotment[] {
  const placesLeft = new Map(places);
  let creditLeft = credit;
  let stopped = false;

  return claims.map(({ need, typeId, completes }) => {
    const free = completes ? Infinity : (placesLeft.get(typeId) ?? Infinity);
    const none = (explanation: string): Allotment => ({
      granted: false,
      awarded: 0,
      creditLeft,
      explanation,
    });
    if (free <= 0) return none('Su modalidad ya tiene el número máximo de ayudas.');
    if (need === 0) {
      placesLeft.set(typeId, free - 1);
      return { ...none('Obtiene plaza en una modalidad sin dotación económica.'), granted: true };
    }
    if (stopped) return none('El reparto se detuvo en un proyecto mejor situado.');

    const fits = need <= creditLeft;
    const figures = `Quedaban ${formatEuros(creditLeft)} y necesitaba ${formatEuros(need)}`;
    stopped = !fits && rule !== 'saltar';
    const awarded = fits ? need : rule === 'parcial' ? creditLeft : 0;
    if (awarded === 0) return none(`${figures}: el crédito no alcanza.`);

    creditLeft -= awarded;
    if (!completes) placesLeft.set(typeId, free - 1);
    return {
      granted: true,
      awarded,
      creditLeft,
      explanation: `${figures}: recibe ${fits ? 'todo' : 'lo que quedaba'}.`,
    };
  });
}
