import { DeleteOutlined } from '@ant-design/icons';
import { Button, Radio } from 'antd';
import { FIXED_SECTION } from 'backend/src/platform/text/type-limits';
import type { ReactElement } from 'react';
import type {
  BudgetSectionDto,
  ProjectTypeInputDto,
  TypeLimitsDto,
} from '#api/generated/api.schemas';
import { MoneyInput } from '#components/decimal-input';
import { AddButton } from '#forms/inputs/item-card';
import { newKey } from '#lib/text';
import { type Funding, fundingOf, limitsOf } from './funding';
import { ListEditor } from './list-editor';
import { type Editing, Fault, FigureSetting, TextSetting } from './setting';

interface Props {
  type: Editing<ProjectTypeInputDto>;
}

const FUNDINGS: { value: Funding; label: string }[] = [
  { value: 'budget', label: 'Con un presupuesto detallado' },
  { value: 'fixed', label: 'Con un importe fijo, a elegir entre varios' },
  { value: 'none', label: 'Sin dinero: concede horas o reconocimiento' },
];

export function BudgetSettings({ type }: Props): ReactElement {
  const funding = fundingOf(type.value);
  const limits = limitsOf(type);
  const choose = (next: Funding): void => {
    const own = type.value.budgetSections.filter(({ id }) => id !== FIXED_SECTION.id);
    type.onChange({
      budgetSections: own.length > 0 ? own : [{ id: newKey(), title: '' }],
      limits: {
        ...limits.value,
        noMoney: next === 'none' || undefined,
        fixedAmounts: next === 'fixed' ? [0] : undefined,
      },
    });
  };
  return (
    <>
      <Radio.Group
        vertical
        aria-label="Cómo se financia"
        value={funding}
        options={FUNDINGS}
        onChange={({ target }) => choose(target.value as Funding)}
      />
      {funding === 'none' && (
        <p className="muted">
          Los proyectos no llevan presupuesto. Limita las plazas con «Máximo de ayudas», en Datos
          generales.
        </p>
      )}
      {funding === 'fixed' && <FixedAmounts limits={limits} />}
      {funding === 'budget' && (
        <>
          <Sections type={type} />
          <h2>Topes por centro (opcional)</h2>
          <div className="settings">
            <FigureSetting
              of={limits}
              name="amountPerPartnerCenter"
              kind="money"
              label="Aumento por centro socio"
              help="Cada uno lo suma al importe máximo."
            />
            <FigureSetting
              of={limits}
              name="amountCeiling"
              kind="money"
              label="Techo del importe"
              help="Por muchos socios que haya."
            />
            <FigureSetting
              of={limits}
              name="amountPerCenter"
              kind="money"
              label="Máximo que gasta un centro"
            />
          </div>
        </>
      )}
    </>
  );
}

function FixedAmounts({ limits }: { limits: Editing<TypeLimitsDto> }): ReactElement {
  const { fixedAmounts: amounts = [] } = limits.value;
  const change = (fixedAmounts: number[]): void => limits.onChange({ fixedAmounts });
  return (
    <div className="stack tight">
      {amounts.map((amount, index) => (
        <div key={index} className="row">
          <MoneyInput
            aria-label={`Importe ${index + 1}`}
            value={amount || null}
            onChange={(cents) => change(amounts.with(index, cents ?? 0))}
          />
          <Button
            type="text"
            icon={<DeleteOutlined aria-hidden />}
            aria-label={`Quitar el importe ${index + 1}`}
            disabled={amounts.length === 1}
            onClick={() => change(amounts.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Fault path="limits.fixedAmounts" />
      <div>
        <AddButton onClick={() => change([...amounts, 0])}>Añadir importe</AddButton>
      </div>
    </div>
  );
}

function Sections({ type }: Props): ReactElement {
  return (
    <>
      <p className="muted">
        Los gastos se agrupan en partidas. Cada una puede tener un tope en euros, en porcentaje del
        total, o los dos.
      </p>
      <ListEditor<BudgetSectionDto>
        items={type.value.budgetSections}
        path="budgetSections"
        noun="Partida"
        look="card"
        min={1}
        blank={() => ({ id: newKey(), title: '' })}
        onChange={(budgetSections) => type.onChange({ budgetSections })}
      >
        {(section) => (
          <div className="settings">
            <TextSetting of={section} name="title" label="Nombre de la partida" />
            <FigureSetting of={section} name="maxAmount" kind="money" label="Tope en euros" />
            <FigureSetting
              of={section}
              name="maxPercent"
              kind="percent"
              label="Tope en porcentaje"
            />
          </div>
        )}
      </ListEditor>
    </>
  );
}
