import { Checkbox, Form } from 'antd';
import type { ReactElement } from 'react';
import type { AskCorrectionsDto, FilingDto } from '#api/generated/api.schemas';
import { Field, LongTextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { atLeastOne } from '#components/form-error';

interface Corrections {
  targets: string[];
  messages: Record<string, string>;
}

export function CorrectionsDialog({
  report,
  onSubmit,
}: {
  report: FilingDto | null;
  onSubmit: (data: AskCorrectionsDto) => Promise<unknown>;
}): ReactElement {
  const [form] = Form.useForm<Corrections>();
  const chosen = (Form.useWatch('targets', form) as string[] | undefined) ?? [];

  const options =
    report?.content.blocks.flatMap(({ parts }) =>
      parts.map(({ target: value, label }) => ({ value, label })),
    ) ?? [];
  const send = ({ targets, messages }: Corrections): Promise<unknown> => {
    const items = targets.map((target) => ({ target, message: messages[target] ?? '' }));
    return onSubmit({ items });
  };
  return (
    <FormDialog<Corrections>
      title="Pedir correcciones"
      submitLabel="Enviar la petición"
      width={640}
      form={form}
      onSubmit={send}
      done="Correcciones pedidas"
    >
      <Field
        name="targets"
        label="Apartados"
        extra="Solo podrán cambiar estos, con el plazo de una subsanación."
        rules={atLeastOne('Elige al menos un apartado.')}
      >
        <Checkbox.Group className="reason-choices" aria-label="Apartados" options={options} />
      </Field>
      {options
        .filter(({ value }) => chosen.includes(value))
        .map(({ value, label }) => (
          <LongTextField
            key={value}
            name={['messages', value]}
            label={`Qué hay que corregir en «${label}»`}
            required="Explica qué hay que corregir."
          />
        ))}
    </FormDialog>
  );
}
