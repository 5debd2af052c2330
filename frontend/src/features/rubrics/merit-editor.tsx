import { DeleteOutlined } from '@ant-design/icons';
import { Button, Select } from 'antd';
import type { ReactElement } from 'react';
import { useListFamilies } from '#api/generated/master-records';
import {
  type FormDto,
  type FormFieldDto,
  type MeritBandDto,
  type MeritDto,
  type MeritOptionDto,
  MeritScale,
  MeritSource,
} from '#api/generated/api.schemas';
import { OWNERSHIP_OPTIONS, useTerritoryOptions } from '#components/directory-selects';
import {
  type Editing,
  Fault,
  FigureSetting,
  pathOf,
  Setting,
  TextSetting,
} from '#features/project-types/builder/setting';
import { traitsOf } from '#forms/field-types';
import { AddButton } from '#forms/inputs/item-card';
import { usePortal } from '#lib/portal';
import { HOURLY } from '#lib/query-client';
import { newKey } from '#lib/text';
import { type Choice, choicesOf, SCALE_LABELS, scalesOf, sourceLabels } from './merit-sources';

export function blankMerit(): MeritDto {
  return {
    id: newKey(),
    title: '',
    description: '',
    source: 'partner_centers',
    scale: 'per_unit',
    pointsPerUnit: 1,
    maxPoints: 0,
  };
}

interface Props {
  merit: Editing<MeritDto>;
  /** The forms of the call's types. A rubric of the library has none. */
  forms: FormDto[];
}

const distinctById = <Item extends { id: string }>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [item.id, item])).values(),
];

export function MeritEditor({ merit, forms }: Props): ReactElement {
  const { territory } = usePortal();
  const { source, scale, fieldId, roleId } = merit.value;
  const fields = distinctById(
    forms.flatMap(({ sections }) => sections.flatMap((section) => section.fields)),
  ).filter((field) => traitsOf(field).Input);
  const roles = distinctById(forms.flatMap(({ teamRoles }) => teamRoles));
  const field = source === 'answer' ? fields.find(({ id }) => id === fieldId) : undefined;
  const scales = [...new Set([...scalesOf(source, field), scale])];
  const addsUp = source === 'family' || field?.type === 'multi_choice';

  /** What was set for one source or question means nothing for another. */
  const readFrom = (next: MeritSource, question?: FormFieldDto): void =>
    merit.onChange({
      ...{ source: next, fieldId: question?.id, roleId: undefined },
      ...{ scale: scalesOf(next, question)[0], maxPoints: 0, otherPoints: undefined },
      options: choicesOf(question).map((choice) => ({ ...choice, points: 0 })),
    });

  return (
    <div className="settings">
      <TextSetting of={merit} name="title" label="Nombre del mérito" />
      <TextSetting
        long
        of={merit}
        name="description"
        label="Explicación para quien solicita (opcional)"
      />
      <Setting
        wide
        label="Qué mira"
        path={pathOf(merit.path, 'source')}
        help={
          forms.length === 0
            ? 'Para puntuar una respuesta, añade el mérito en la rúbrica de una convocatoria.'
            : undefined
        }
      >
        {(control) => (
          <Select<MeritSource>
            {...control}
            value={source}
            options={Object.entries(sourceLabels(territory)).map(([value, label]) => ({
              value,
              label,
              disabled: value === 'answer' && fields.length === 0,
            }))}
            onChange={(next) => readFrom(next)}
          />
        )}
      </Setting>
      {source === 'answer' && (
        <Setting
          wide
          label="Pregunta"
          path={pathOf(merit.path, 'fieldId')}
          help="Una cifra cuenta por su valor, y un importe, en euros. Una tabla cuenta sus filas, y cualquier otra respuesta, uno."
        >
          {(control) => (
            <Select
              {...control}
              value={fieldId}
              options={fields.map(({ id, label }) => ({ value: id, label }))}
              onChange={(id) =>
                readFrom(
                  'answer',
                  fields.find((one) => one.id === id),
                )
              }
            />
          )}
        </Setting>
      )}
      {source === 'members' && roles.length > 0 && (
        <Setting label="Solo con la función" path={pathOf(merit.path, 'roleId')}>
          {(control) => (
            <Select
              {...control}
              allowClear
              placeholder="Cualquiera"
              value={roleId}
              options={roles.map(({ id, title }) => ({ value: id, label: title }))}
              onChange={(id) => merit.onChange({ roleId: id })}
            />
          )}
        </Setting>
      )}
      {source !== 'no_prior_award' && scales.length > 1 && (
        <Setting label="Cómo puntúa" path={pathOf(merit.path, 'scale')}>
          {(control) => (
            <Select<MeritScale>
              {...control}
              value={scale}
              options={scales.map((value) => ({ value, label: SCALE_LABELS[value] }))}
              onChange={(next) => merit.onChange({ scale: next })}
            />
          )}
        </Setting>
      )}
      {scale === 'per_unit' && source !== 'no_prior_award' && (
        <FigureSetting of={merit} name="pointsPerUnit" kind="decimal" label="Puntos por unidad" />
      )}
      {(scale === 'per_unit' || (scale === 'options' && addsUp)) && (
        <FigureSetting
          of={merit}
          name="maxPoints"
          kind="decimal"
          empty={0}
          label={source === 'no_prior_award' ? 'Puntos' : 'Tope'}
          help={scale === 'options' ? 'Las opciones se suman hasta él.' : undefined}
        />
      )}
      {scale === 'options' && <Options merit={merit} field={field} keepsCap={addsUp} />}
      {scale === 'bands' && <Bands merit={merit} />}
      <FigureSetting
        of={merit}
        name="minimum"
        kind="decimal"
        label="Mínimo (opcional)"
        help="Quien no llegue queda fuera."
      />
    </div>
  );
}

function Options({
  merit,
  field,
  keepsCap,
}: {
  merit: Editing<MeritDto>;
  field?: FormFieldDto;
  keepsCap: boolean;
}): ReactElement {
  const { source, options = [] } = merit.value;
  const territories = useTerritoryOptions();
  const { data: families = [] } = useListFamilies(HOURLY);
  const offered: Partial<Record<MeritSource, Choice[]>> = {
    territory: territories,
    ownership: OWNERSHIP_OPTIONS,
    family: families.map(({ id, name }) => ({ value: String(id), label: name })),
  };
  const choices = [
    ...options,
    ...(offered[source] ?? choicesOf(field)).filter(
      ({ value }) => !options.some((option) => option.value === value),
    ),
  ];
  // Where only one option can apply, the highest is the cap, and a stored cap must not hold it down.
  const edited: Editing<MeritDto> = {
    ...merit,
    onChange: (changes) => merit.onChange({ ...changes, ...(!keepsCap && { maxPoints: 0 }) }),
  };
  return (
    <>
      <Setting wide label="Opciones con sus propios puntos" path={pathOf(merit.path, 'options')}>
        {(control) => (
          <Select<string[]>
            {...control}
            mode="multiple"
            showSearch={{ optionFilterProp: 'label' }}
            value={options.map(({ value }) => value)}
            options={choices.map(({ value, label }) => ({ value, label }))}
            onChange={(values) =>
              edited.onChange({
                options: choices
                  .filter(({ value }) => values.includes(value))
                  .map((choice) => ({ points: 0, ...choice })),
              })
            }
          />
        )}
      </Setting>
      {options.map((option, index) => (
        <FigureSetting<MeritOptionDto>
          key={option.value}
          of={{
            value: option,
            path: pathOf(merit.path, `options.${index}`),
            onChange: (changes) =>
              edited.onChange({ options: options.with(index, { ...option, ...changes }) }),
          }}
          name="points"
          kind="decimal"
          empty={0}
          label={`Puntos: ${option.label}`}
        />
      ))}
      {choices.length > options.length && (
        <FigureSetting of={edited} name="otherPoints" kind="decimal" label="Puntos de las demás" />
      )}
    </>
  );
}

function Bands({ merit }: { merit: Editing<MeritDto> }): ReactElement {
  const { bands = [] } = merit.value;
  const change = (next: MeritBandDto[]): void => merit.onChange({ bands: next });
  return (
    <div className="stack tight" data-wide>
      {bands.map((band, index) => {
        const edited: Editing<MeritBandDto> = {
          value: band,
          path: pathOf(merit.path, `bands.${index}`),
          onChange: (changes) => change(bands.with(index, { ...band, ...changes })),
        };
        return (
          <div key={index} className="band-settings" role="group" aria-label={`Tramo ${index + 1}`}>
            <FigureSetting of={edited} name="from" kind="decimal" empty={0} label="Desde" />
            <FigureSetting of={edited} name="points" kind="decimal" empty={0} label="Puntos" />
            <Button
              type="text"
              icon={<DeleteOutlined aria-hidden />}
              aria-label={`Quitar el tramo ${index + 1}`}
              onClick={() => change(bands.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Fault path={pathOf(merit.path, 'bands')} />
      <div>
        <AddButton
          size="small"
          onClick={() => change([...bands, { from: (bands.at(-1)?.from ?? 0) + 1, points: 1 }])}
        >
          Añadir tramo
        </AddButton>
      </div>
    </div>
  );
}
