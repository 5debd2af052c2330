import { Button, Select } from 'antd';
import type { ReactElement } from 'react';
import type { ConditionDto, FieldOptionDto, FormFieldDto } from '#api/generated/api.schemas';
import { traitsOf } from '#forms/field-types';
import { type Editing, FigureSetting, pathOf, Setting } from './setting';

const answersTo = (field: FormFieldDto | undefined): FieldOptionDto[] | undefined =>
  field && (traitsOf(field).fixedAnswers ?? field.options);

interface Props {
  of: Editing<{ condition?: ConditionDto }>;
  /** The questions that come before the field or the section. */
  earlier: FormFieldDto[];
  label: string;
}

export function ConditionEditor({ of, earlier, label }: Props): ReactElement | null {
  const { condition } = of.value;
  const sources = earlier.filter((field) => traitsOf(field).Input);
  if (sources.length === 0 && !condition) return null;
  const source = sources.find(({ id }) => id === condition?.fieldId);
  const answers = answersTo(source);
  const path = pathOf(of.path, 'condition');
  const editing = condition && {
    value: condition,
    path,
    onChange: (changes: Partial<ConditionDto>) =>
      of.onChange({ condition: { ...condition, ...changes } }),
  };

  const threshold = source && traitsOf(source).threshold;
  // Changing a question's type can leave a condition that no input on screen could clear.
  const isOutdated =
    source &&
    !answers &&
    (condition?.anyOf ?? (threshold ? undefined : condition?.above)) !== undefined;

  const dependOn = (fieldId: string): void => {
    const first = answersTo(sources.find(({ id }) => id === fieldId))?.[0];
    of.onChange({ condition: fieldId ? { fieldId, anyOf: first && [first.id] } : undefined });
  };

  return (
    <div className="settings">
      <Setting
        wide
        label={label}
        path={path}
        help={
          source && !answers && !isOutdated && condition?.above === undefined
            ? 'Basta con que tenga respuesta.'
            : undefined
        }
      >
        {(control) => (
          <Select
            {...control}
            value={condition?.fieldId ?? ''}
            labelRender={(chosen) => chosen.label ?? 'Una pregunta que ya no está antes'}
            onChange={dependOn}
            options={[
              { value: '', label: 'Siempre' },
              ...sources.map((field) => ({
                value: field.id,
                label: `Según «${field.label || 'Campo sin nombre'}»`,
              })),
            ]}
          />
        )}
      </Setting>
      {isOutdated && (
        <div className="stack tight" data-wide>
          <p className="field-error">
            Esa pregunta ha cambiado de tipo, y la condición ya no le sirve.
          </p>
          <div>
            <Button size="small" onClick={() => dependOn(source.id)}>
              Mostrar cuando tenga respuesta
            </Button>
          </div>
        </div>
      )}
      {editing && answers && (
        <Setting wide label="Cuando la respuesta es" path={pathOf(path, 'anyOf')}>
          {(control) => (
            <Select
              {...control}
              mode="multiple"
              value={editing.value.anyOf}
              labelRender={(chosen) => chosen.label ?? 'Una opción que ya no existe'}
              options={answers.map(({ id, label: text }) => ({ value: id, label: text }))}
              onChange={(anyOf) => editing.onChange({ anyOf, above: undefined })}
            />
          )}
        </Setting>
      )}
      {editing && threshold && !isOutdated && (
        <FigureSetting of={editing} name="above" label="Cuando es mayor que" kind={threshold} />
      )}
    </div>
  );
}
