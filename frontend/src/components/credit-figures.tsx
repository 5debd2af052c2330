import type { ReactElement, ReactNode } from 'react';
import type { PoolDto } from '#api/generated/api.schemas';
import { formatMoney } from '#lib/numbers';
import { BigFigure } from './big-figure';
import { Money } from './money';
import { Facts } from './panel';

export function BigMoney({ cents }: { cents: number }): ReactElement {
  return (
    <BigFigure>
      <Money cents={cents} />
    </BigFigure>
  );
}

/** Whether no type of the call has any money to hand out. */
export function hasNoMoney(pools: PoolDto[]): boolean {
  return pools.length > 0 && pools.every(({ noMoney }) => noMoney);
}

export function poolInWords({ credit, awarded, noMoney }: PoolDto): string {
  if (noMoney) return 'Sin dotación económica';
  return `${formatMoney(awarded)} repartidos de ${formatMoney(credit)}`;
}

/** A call's credit, and how much of it is handed out. */
export function CreditFigures({
  pools,
  more,
}: {
  pools: PoolDto[];
  more?: Record<string, ReactNode>;
}): ReactElement {
  const sum = (key: 'credit' | 'awarded'): number =>
    pools.reduce((total, pool) => total + pool[key], 0);
  if (hasNoMoney(pools)) return <Facts items={{ Crédito: 'Sin dotación económica', ...more }} />;
  return (
    <Facts
      items={{
        Crédito: <BigMoney cents={sum('credit')} />,
        Repartido: <BigMoney cents={sum('awarded')} />,
        'Sin repartir': <BigMoney cents={sum('credit') - sum('awarded')} />,
        ...more,
      }}
    />
  );
}
