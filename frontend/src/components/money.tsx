import type { ReactElement } from 'react';
import { formatMoney, formatTwoDecimals } from '#lib/numbers';

export function Money({ cents }: { cents: number }): ReactElement {
  return <span className="figure">{formatMoney(cents)}</span>;
}

export function Score({ points }: { points: number }): ReactElement {
  return <span className="figure">{formatTwoDecimals(points)}</span>;
}
