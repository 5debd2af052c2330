import dayjs from 'dayjs';
import '#features/ejecucion/ejecucion.css';
import { Form, Input, Radio, Select } from 'antd';
import type { ReactElement } from 'react';
import type {
  AskChangeDto,
  ChangeChoicesDto,
  ExecutionDto,
  NamedDto,
} from '#api/generated/api.schemas';
import { DayField, DayInput } from '#components/day-input';
import { MoneyField } from '#components/decimal-input';
import { CenterSelect } from '#components/directory-selects';
import { Field, TextField } from '#components/fields';
import { formatMoney } from '#lib/numbers';

export type ChangeValues = Omit<AskChangeDto, 'kind'> & { move?: 'both' | 'leaves' | 'joins' };

interface Props {
  execution: ExecutionDto;
}

type Option = { value: number; label: string };

const optionsOf = (items: NamedDto[]): Option[] =>
  items.map(({ id, name }) => ({ value: id, label: name }));

const MOVES = [
  { value: 'both', label: 'Una sustitución' },
  { value: 'leaves', label: 'Una baja' },
  { value: 'joins', label: 'Un alta' },
];

export function TeamFields({ execution: { team, choices } }: Props): ReactElement {
  const form = Form.useFormInstance<ChangeValues>();
  const move = Form.useWatch('move', form);
  const staying = team.filter(({ lastDay }) => !lastDay);
  // A substitute nearly always starts the next day, in the same role.
  const followOn = (lastDay: string | null): void => {
    if (lastDay && !form.isFieldTouched(['joins', 'firstDay']))
      form.setFields([
        {
          name: ['joins', 'firstDay'],
          value: dayjs(lastDay).add(1, 'day').format('YYYY-MM-DD'),
          touched: false,
        },
      ]);
  };
  const takeRole = (key: string): void => {
    const { role } = staying.find((stint) => stint.key === key) ?? {};
    form.setFieldValue(
      ['joins', 'role'],
      choices.teamRoles.find(({ title }) => title === role)?.id ?? role,
    );
  };
  return (
    <>
      <Field name="move" label="Qué cambia">
        <Radio.Group aria-label="Qué cambia" options={MOVES} />
      </Field>
      {move !== 'joins' && (
        <fieldset className="change-group">
          <legend>Quién sale</legend>
          <div className="field-grid">
            <Field name={['leaves', 'stintKey']} label="Persona" required="Elige a una persona.">
              <Select
                options={staying.map(({ key, name }) => ({ value: key, label: name }))}
                notFoundContent="El equipo no tiene a nadie."
                onChange={takeRole}
              />
            </Field>
            <Field name={['leaves', 'lastDay']} label="Su último día" required="Indica el día.">
              <DayInput onChange={followOn} />
            </Field>
          </div>
        </fieldset>
      )}
      {move !== 'leaves' && (
        <fieldset className="change-group">
          <legend>Quién se incorpora</legend>
          <div className="field-grid">
            <TextField
              name={['joins', 'name']}
              label="Nombre y apellidos"
              required="Escribe el nombre."
            />
            <TextField
              name={['joins', 'email']}
              label="Correo electrónico"
              required="Escribe el correo."
            />
            <TextField name={['joins', 'taxId']} label="NIF (opcional)" />
            <Field name={['joins', 'role']} label="Función" required="Indica la función.">
              {choices.teamRoles.length > 0 ? (
                <Select
                  options={choices.teamRoles.map(({ id, title }) => ({ value: id, label: title }))}
                />
              ) : (
                <Input />
              )}
            </Field>
            <Field name={['joins', 'centerId']} label="Centro" required="Elige el centro.">
              <CenterSelect />
            </Field>
            <DayField
              name={['joins', 'firstDay']}
              label="Su primer día"
              required="Indica el día."
            />
          </div>
        </fieldset>
      )}
    </>
  );
}

function PotFields({
  side,
  legend,
  choices: { sections, centers, pots },
}: {
  side: 'from' | 'to';
  legend: string;
  choices: ChangeChoicesDto;
}): ReactElement {
  const centerId = Form.useWatch([side, 'centerId'], Form.useFormInstance<ChangeValues>()) as
    number | undefined;
  const held = (id: string): number =>
    pots.find((pot) => pot.centerId === centerId && pot.sectionId === id)?.amount ?? 0;
  return (
    <fieldset className="change-group">
      <legend>{legend}</legend>
      <div className="field-grid">
        <Field name={[side, 'centerId']} label="Centro" hidden={centers.length === 1}>
          <Select options={optionsOf(centers)} />
        </Field>
        <Field name={[side, 'sectionId']} label="Partida" required="Elige la partida.">
          <Select
            options={sections.map(({ id, title }) => ({
              value: id,
              label: `${title} (${formatMoney(held(id))})`,
            }))}
          />
        </Field>
      </div>
    </fieldset>
  );
}

export function BudgetFields({ execution: { choices } }: Props): ReactElement {
  const { marginLeft, centers } = choices;
  return (
    <>
      <PotFields side="from" legend="De dónde sale" choices={choices} />
      <PotFields side="to" legend="Adónde va" choices={choices} />
      <MoneyField
        name="amount"
        label="Importe"
        required="Escribe el importe."
        extra={
          marginLeft > 0 &&
          `Hasta ${formatMoney(marginLeft)}${centers.length > 1 ? ', dentro de un mismo centro,' : ''} se mueven al momento, sin autorización.`
        }
      />
    </>
  );
}

/** The justification is the one with no id. */
export function postponable({ deliveries, status }: ExecutionDto): Option[] {
  return [
    ...deliveries.filter(({ term }) => term).map(({ id, title }) => ({ value: id, label: title })),
    ...(status === 'aceptado' ? [{ value: 0, label: 'Justificación' }] : []),
  ];
}

export function DateFields({ execution }: Props): ReactElement {
  return (
    <>
      <Field name="deliveryId" label="Qué se aplaza" required="Elige la entrega.">
        <Select options={postponable(execution)} />
      </Field>
      <DayField
        name="day"
        label="Nuevo último día"
        extra="Hasta que se conceda, sigue contando el plazo actual."
        required="Indica el día."
      />
    </>
  );
}

export function OwnerFields({ execution: { choices } }: Props): ReactElement {
  return (
    <>
      <Field
        name="ownerId"
        label="Nueva persona responsable"
        extra="Tiene que ser coautora: si no lo es, invítala antes en «Personas». Cuando se conceda, tú dejarás de tener acceso."
        required="Elige a una persona."
      >
        <Select
          options={optionsOf(choices.coauthors)}
          notFoundContent="El proyecto no tiene coautores."
        />
      </Field>
      <DayField name="day" label="Su primer día" required="Indica el día." />
    </>
  );
}
