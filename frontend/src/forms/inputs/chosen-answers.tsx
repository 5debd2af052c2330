import { Button, Checkbox, Radio, Select, type SelectProps } from 'antd';
import type { ReactElement } from 'react';
import type { FormFieldDto } from '#api/generated/api.schemas';
import { CenterSelect, FamilySelect } from '#components/directory-selects';
import type { AnswerProps } from './answer-props';

export const YES_OR_NO = [
  { value: true, label: 'Sí' },
  { value: false, label: 'No' },
];

function optionsOf({ options = [] }: FormFieldDto): { value: string; label: string }[] {
  return options.map(({ id, label }) => ({ value: id, label }));
}

export function ChoiceAnswer(props: AnswerProps & { options?: typeof YES_OR_NO }): ReactElement {
  const { field, control, value, onChange, options, isCell } = props;
  if (isCell && !options)
    return (
      <Select
        {...control}
        allowClear={!field.required}
        placeholder="Elige una"
        value={value ?? null}
        options={optionsOf(field)}
        optionRender={({ label }) => <span className="prose">{label}</span>}
        onChange={(id: unknown) => onChange(id ?? null)}
      />
    );
  return (
    <div className="stack tight">
      <Radio.Group
        {...control}
        name={control.id}
        value={value ?? null}
        options={options ?? optionsOf(field)}
        onChange={({ target }) => onChange(target.value)}
      />
      {!field.required && (value ?? null) !== null && (
        <div>
          <Button size="small" onClick={() => onChange(null)}>
            Dejar sin respuesta
          </Button>
        </div>
      )}
    </div>
  );
}

export function YesNoAnswer(props: AnswerProps): ReactElement {
  return <ChoiceAnswer {...props} options={YES_OR_NO} />;
}

export function MultiChoiceAnswer({ field, control, value, onChange }: AnswerProps): ReactElement {
  const ticked = Array.isArray(value) ? (value as string[]) : [];
  const options = optionsOf(field);
  const toggle = (changed: string, checked: boolean): void =>
    onChange(
      options
        .map((option) => option.value)
        .filter((id) => (id === changed ? checked : ticked.includes(id))),
    );
  return (
    <div
      className="choices"
      role="group"
      aria-labelledby={control['aria-labelledby']}
      aria-describedby={control['aria-describedby']}
    >
      {options.map(({ value: id, label }) => (
        <Checkbox
          key={id}
          checked={ticked.includes(id)}
          onChange={({ target }) => toggle(id, target.checked)}
        >
          {label}
        </Checkbox>
      ))}
    </div>
  );
}

export function DeclarationAnswer({ control, value, onChange }: AnswerProps): ReactElement {
  return (
    <div>
      <Checkbox
        {...control}
        checked={value === true}
        onChange={({ target }) => onChange(target.checked || null)}
      >
        Lo declaro
      </Checkbox>
    </div>
  );
}

function selectProps({
  field,
  control,
  value,
  onChange,
}: AnswerProps): Pick<SelectProps<number | null>, 'id' | 'allowClear' | 'value' | 'onChange'> {
  return {
    ...control,
    allowClear: !field.required,
    value: typeof value === 'number' ? value : null,
    onChange: (id) => onChange(id ?? null),
  };
}

export function CenterAnswer(props: AnswerProps): ReactElement {
  return <CenterSelect {...selectProps(props)} />;
}

export function FamilyAnswer(props: AnswerProps): ReactElement {
  return <FamilySelect {...selectProps(props)} placeholder="Elige una" />;
}
