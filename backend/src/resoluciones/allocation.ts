import type { AllocationRule } from '../model/convocatorias/convocatoria.entity.js';

export interface Award {
  /** In cents. Zero sends the project to the reserve. */
  awarded: number;
  /** After this project. */
  creditLeft: number;
}

/**
 * Hands the credit down a ranking. At the first request that does not fit, `detener` stops,
 * `saltar` goes on with the next ones, and `parcial` gives it what is left.
 */
export function allocate(
  requests: readonly number[],
  credit: number,
  rule: AllocationRule,
): Award[] {
  let creditLeft = credit;
  let stopped = false;
  return requests.map((requested) => {
    const fits = requested <= creditLeft;
    const offer = fits ? requested : rule === 'parcial' ? creditLeft : 0;
    const awarded = stopped ? 0 : offer;
    stopped ||= !fits && rule !== 'saltar';
    creditLeft -= awarded;
    return { awarded, creditLeft };
  });
}
