import { Radio } from 'antd';
import { FIXED_SECTION } from 'backend/src/platform/text/type-limits';
import type { ReactElement } from 'react';
import type { BudgetLineDto } from '#api/generated/api.schemas';
import { listAt } from '#forms/sheet';
import { formatMoney } from '#lib/numbers';
import type { AnswerProps } from './answer-props';

/** The chosen sum is stored as a budget of one line, so that all that follows treats it as any other. */
export function FixedAmountEditor({
  sheet,
  control,
  amounts,
}: Pick<AnswerProps, 'sheet' | 'control'> & { amounts: number[] }): ReactElement {
  const target = `budget:${FIXED_SECTION.id}`;
  const [line] = listAt<BudgetLineDto>(sheet, target);
  const choose = (unitPrice: number): void =>
    sheet.update<BudgetLineDto[]>(target, () => [
      {
        id: FIXED_SECTION.id,
        sectionId: FIXED_SECTION.id,
        concept: FIXED_SECTION.title,
        units: 1,
        taxRate: 0,
        unitPrice,
      },
    ]);
  return (
    <Radio.Group
      {...control}
      vertical
      value={line?.unitPrice}
      options={amounts.map((value) => ({ value, label: formatMoney(value) }))}
      onChange={({ target: { value } }) => choose(value as number)}
    />
  );
}
