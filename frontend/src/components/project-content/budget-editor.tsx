import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { useState, type ReactElement } from 'react';
import type { BudgetLineDto, BudgetSectionDto } from '../../api/generated/api.schemas';
import { newKey } from '../../lib/text';
import { DecimalInput, MoneyInput } from '../decimal-input';
import { Money } from '../money';
import type { ControlProps } from './question';
import type { ProjectDraft } from './use-project-draft';

interface Props {
  draft: ProjectDraft;
  section: BudgetSectionDto;
  control: ControlProps;
}

/** Amounts and totals are the server's, and arrive with each save. */
export function BudgetEditor({ draft, section, control }: Props): ReactElement {
  const [addedId, setAddedId] = useState<string>();
  const lines = draft.values.budget as BudgetLineDto[];
  const { budget: priced, sectionTotals } = draft.doc.workingCopy.content;
  const setLines = (next: BudgetLineDto[]): void => draft.saver.set('budget', next);
  const add = (): void => {
    const id = newKey();
    setAddedId(id);
    setLines([
      ...lines,
      {
        id,
        sectionId: section.id,
        concept: '',
        units: 1,
        unitPrice: null,
        taxRate: lines.at(-1)?.taxRate ?? 0,
      },
    ]);
  };

  return (
    <div className="budget-lines" role="group" aria-labelledby={control['aria-labelledby']}>
      {lines
        .filter(({ sectionId }) => sectionId === section.id)
        .map((line, index) => {
          const change = (changes: Partial<BudgetLineDto>): void =>
            setLines(lines.map((other) => (other === line ? { ...line, ...changes } : other)));
          return (
            <div
              key={line.id}
              className="budget-line"
              role="group"
              aria-label={`Gasto ${index + 1}`}
            >
              <label>
                <span>Concepto</span>
                <Input
                  value={line.concept}
                  maxLength={1000}
                  autoFocus={line.id === addedId}
                  onChange={({ target }) => change({ concept: target.value })}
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
                <MoneyInput
                  value={line.unitPrice}
                  onChange={(unitPrice) => change({ unitPrice })}
                />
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
                onClick={() => setLines(lines.filter((other) => other !== line))}
              />
            </div>
          );
        })}
      <div className="row spread" style={{ marginTop: 8 }}>
        <Button
          icon={<PlusOutlined aria-hidden />}
          aria-describedby={control['aria-describedby']}
          onClick={add}
        >
          Añadir gasto
        </Button>
        <strong>
          Subtotal:{' '}
          <Money
            cents={sectionTotals.find(({ sectionId }) => sectionId === section.id)?.total ?? 0}
          />
        </strong>
      </div>
    </div>
  );
}
