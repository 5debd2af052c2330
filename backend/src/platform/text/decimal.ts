// Exact arithmetic for figures with up to two decimals: units, tax rates, weights and points.

export function hasTwoDecimalsAtMost(value: number): boolean {
  return Math.round(value * 100) / 100 === value;
}

export function hundredths(value: number): bigint {
  return BigInt(Math.round(value * 100));
}

/** The dividend must not be negative, and the divisor must be positive. */
export function divideHalfUp(dividend: bigint, divisor: bigint): bigint {
  return (2n * dividend + divisor) / (2n * divisor);
}

export function sumOf(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
