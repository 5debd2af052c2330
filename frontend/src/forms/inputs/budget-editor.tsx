import { DeleteOutlined } from '@ant-design/icons';
import { Button, Input, Select } from 'antd';
import { LIMITS } from 'backend/src/platform/limits';
import { sumOf } from 'backend/src/platform/text/decimal';
import type { ReactElement } from 'react';
import type { BudgetLineDto, BudgetSectionDto } from '#api/generated/api.schemas';
import { DecimalInput, MoneyInput } from '#components/decimal-input';
import { Money } from '#components/money';
import { formatMoney } from '#lib/numbers';
import type { AnswerProps } from './answer-props';
import { AddButton } from './item-card';
import { useNamedPartners } from './partners-editor';
import { useList } from './use-list';
import { usePastedRows } from './use-pasted-rows';

interface Props extends Pick<AnswerProps, 'sheet' | 'control'> {
  section: BudgetSectionDto;
}

export function BudgetEditor({ sheet, section, control }: Props): ReactElement {
  const lines = useList<BudgetLineDto>(sheet, `budget:${section.id}`);
  const centers = useNamedPartners(sheet).filter(({ kind }) => kind === 'center');
  const { budget: priced = [], sectionTotals = [] } = sheet.content ?? {};
  const { total = 0, cap = null } =
    sectionTotals.find(({ sectionId }) => sectionId === section.id) ?? {};
  const add = (): void =>
    lines.add({
      sectionId: section.id,
      concept: '',
      units: 1,
      unitPrice: null,
      taxRate: (lines.items.at(-1) ?? priced.at(-1))?.taxRate ?? 0,
    });
  const paste = usePastedRows({
    list: 'budget',
    room: LIMITS.budgetLines - priced.length,
    summary: (pasted) =>
      `Suman ${formatMoney(sumOf(pasted.map(({ amount = 0 }) => amount as number)))}, con impuestos, y van a «${section.title}».`,
    add: (pasted) =>
      lines.addAll(
        pasted.map(
          ({ concept = '', units = 1, price = null, tax = 0 }) =>
            ({ sectionId: section.id, concept, units, unitPrice: price, taxRate: tax }) as Omit<
              BudgetLineDto,
              'id'
            >,
        ),
        ({ concept, unitPrice }) => !concept && unitPrice === null,
      ),
  });

  return (
    <div
      className="budget-lines"
      role="group"
      aria-labelledby={control['aria-labelledby']}
      onPaste={paste.onPaste}
    >
      {lines.items.map((line, index) => {
        const change = (changes: Partial<BudgetLineDto>): void => lines.change(line.id, changes);
        return (
          <div key={line.id} className="budget-line" role="group" aria-label={`Gasto ${index + 1}`}>
            <label>
              <span>Concepto</span>
              <Input.TextArea
                autoSize
                value={line.concept}
                maxLength={1000}
                autoFocus={line.id === lines.addedId}
                onChange={({ target }) => change({ concept: target.value.replace(/\n/g, ' ') })}
              />
            </label>
            <label>
              <span>Unidades</span>
              <DecimalInput
                value={line.units}
                max={1_000_000}
                onChange={(units) => change({ units })}
              />
            </label>
            <label>
              <span>Precio unitario</span>
              <MoneyInput value={line.unitPrice} onChange={(unitPrice) => change({ unitPrice })} />
            </label>
            <label>
              <span>Impuesto</span>
              <DecimalInput
                value={line.taxRate}
                max={100}
                suffix="%"
                onChange={(taxRate) => change({ taxRate })}
              />
            </label>
            <div className="budget-line-amount">
              <span className="small">Importe</span>
              <Money cents={priced.find(({ id }) => id === line.id)?.amount ?? 0} />
            </div>
            <Button
              type="text"
              icon={<DeleteOutlined aria-hidden />}
              aria-label={`Quitar el gasto ${index + 1}`}
              onClick={() => lines.remove(line.id)}
            />
            {(centers.length > 0 || line.partnerId) && (
              <Select
                className="budget-line-spender"
                size="small"
                aria-label="Centro que hace el gasto"
                value={line.partnerId ?? ''}
                labelRender={({ label }) => label ?? 'Un centro que ya no es socio'}
                options={[
                  { value: '', label: 'Gasto del centro coordinador' },
                  ...centers.map(({ id, name }) => ({ value: id, label: `Gasto de ${name}` })),
                ]}
                onChange={(partnerId) => change({ partnerId: partnerId || undefined })}
              />
            )}
          </div>
        );
      })}
      <div className="row spread" style={{ marginTop: 8 }}>
        <span className="row">
          <AddButton
            disabled={priced.length >= LIMITS.budgetLines}
            aria-describedby={control['aria-describedby']}
            onClick={add}
          >
            Añadir gasto
          </AddButton>
          {lines.items.length > 0 && paste.button}
          {paste.dialog}
          {lines.undo}
        </span>
        <span>
          <strong>
            Subtotal: <Money cents={total} />
          </strong>
          {cap !== null && total > 0 && (
            <span className="muted">
              {' '}
              de <Money cents={cap} />
            </span>
          )}
        </span>
      </div>
    </div>
  );
}
