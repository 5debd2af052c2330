import fc from 'fast-check';

/** Seeded, so that a failure shows on every run or on none. */
export function holds(property: fc.IRawProperty<any>): Promise<void> | void {
  return fc.assert(property, { seed: 2026, numRuns: 200 });
}
