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

/**
 * Shares whole cents out in proportion to the weights, so that they add up exactly. The cents that are
 * left over go to the largest remainders, and on a tie to the earlier one.
 */
export function byLargestRemainder(total: number, weights: readonly number[]): number[] {
  const whole = BigInt(sumOf(weights));
  if (whole === 0n) return weights.map(() => 0);
  const exact = weights.map((weight) => BigInt(total) * BigInt(weight));
  const shares = exact.map((product) => Number(product / whole));
  const favoured = exact
    .map((product, index) => ({ index, remainder: product % whole }))
    .sort((a, b) => Number(b.remainder - a.remainder) || a.index - b.index)
    .slice(0, total - sumOf(shares));
  const getsOneMore = new Set(favoured.map(({ index }) => index));
  return shares.map((share, index) => share + Number(getsOneMore.has(index)));
}
