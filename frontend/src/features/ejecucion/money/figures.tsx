import type { ReactElement } from 'react';
import type { LedgerFiguresDto } from '#api/generated/api.schemas';
import { BigMoney } from '#components/credit-figures';
import type { Column } from '#components/data-table/rows';
import { Money } from '#components/money';
import { Facts } from '#components/panel';
import type { RowFilters } from '#features/ejecucion/filtered-rows';

const FIGURES: Record<keyof LedgerFiguresDto, string> = {
  awarded: 'Concedido',
  paid: 'Pagado',
  justified: 'Justificado',
  toPay: 'Por pagar',
  toRefund: 'Por reintegrar',
  refunded: 'Reintegrado',
};

type Figure = keyof LedgerFiguresDto;

/** A figure that is zero in every line is left out, but for what was awarded and paid. */
export function shownFigures(lines: readonly LedgerFiguresDto[], followsPayments = true): Figure[] {
  const figures: Figure[] = followsPayments
    ? (Object.keys(FIGURES) as Figure[])
    : ['awarded', 'justified'];
  return figures.filter(
    (figure) => figure === 'awarded' || figure === 'paid' || lines.some((line) => line[figure] > 0),
  );
}

export function figureColumns<Row extends LedgerFiguresDto>(
  lines: readonly Row[],
  followsPayments = true,
): Column<Row>[] {
  return shownFigures(lines, followsPayments).map((figure) => ({
    title: FIGURES[figure],
    align: 'right',
    cell: (line) => {
      const isDue = figure === 'toPay' || figure === 'toRefund';
      if (isDue)
        return (
          line[figure] > 0 && (
            <strong>
              <Money cents={line[figure]} />
            </strong>
          )
        );
      return <Money cents={line[figure]} />;
    },
  }));
}

export function LedgerSums({
  sums,
  followsPayments,
}: {
  sums: LedgerFiguresDto;
  followsPayments?: boolean;
}): ReactElement {
  return (
    <Facts
      items={Object.fromEntries(
        shownFigures([sums], followsPayments).map((figure) => [
          FIGURES[figure],
          <BigMoney key={figure} cents={sums[figure]} />,
        ]),
      )}
    />
  );
}

export const MONEY_FILTERS: RowFilters<Pick<LedgerFiguresDto, 'toPay' | 'toRefund'>> = {
  pagar: [FIGURES.toPay, ({ toPay }) => toPay > 0],
  reintegrar: [FIGURES.toRefund, ({ toRefund }) => toRefund > 0],
};
