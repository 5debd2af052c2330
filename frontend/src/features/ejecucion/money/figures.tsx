import '#features/ejecucion/ejecucion.css';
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

/** Any other figure is left out where it is zero. */
const ALWAYS: Figure[] = ['awarded', 'paid'];

function shownFigures(lines: readonly LedgerFiguresDto[], followsPayments = true): Figure[] {
  const figures: Figure[] = followsPayments
    ? (Object.keys(FIGURES) as Figure[])
    : ['awarded', 'justified'];
  return figures.filter(
    (figure) => ALWAYS.includes(figure) || lines.some((line) => line[figure] > 0),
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
      if (line[figure] === 0 && !ALWAYS.includes(figure)) return null;
      const amount = <Money cents={line[figure]} />;
      return isDue ? <strong>{amount}</strong> : amount;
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
    <div className="many-figures">
      <Facts
        items={Object.fromEntries(
          shownFigures([sums], followsPayments).map((figure) => [
            FIGURES[figure],
            <BigMoney key={figure} cents={sums[figure]} />,
          ]),
        )}
      />
    </div>
  );
}

export const MONEY_FILTERS: RowFilters<Pick<LedgerFiguresDto, 'toPay' | 'toRefund'>> = {
  pagar: [FIGURES.toPay, ({ toPay }) => toPay > 0],
  reintegrar: [FIGURES.toRefund, ({ toRefund }) => toRefund > 0],
};
