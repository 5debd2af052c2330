import { Checkbox, Form, Input, Radio } from 'antd';
import type { ReactElement } from 'react';
import { useAnswerAlegacion } from '#api/generated/alegaciones';
import type { AlegacionDetailDto, AlegacionEffect } from '#api/generated/api.schemas';
import { Field, LongTextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { toastSuccess } from '#lib/toast';

const DECISIONS = [
  { value: true, label: 'Estimarla' },
  { value: false, label: 'Desestimarla' },
];

const EFFECTS: Partial<Record<AlegacionEffect, string>> = {
  readmitir: 'Readmitir el proyecto, que pasará a evaluación',
  reabrir: 'Reabrir sus evaluaciones',
};

interface Values {
  upheld: boolean;
  answer: string;
  applies?: boolean;
  reviewsMerits?: boolean;
  evaluatorNote?: string;
}

export function AnswerDialog({
  alegacion: { id, effects },
}: {
  alegacion: AlegacionDetailDto;
}): ReactElement {
  const [effect] = effects;
  const [form] = Form.useForm<Values>();
  const [upheld, applies] = [Form.useWatch('upheld', form), Form.useWatch('applies', form)];
  const answer = useAnswerAlegacion();
  const send = async ({ applies: chosen, reviewsMerits, ...values }: Values): Promise<void> => {
    const withMerits = chosen ? 'revisar_todo' : 'revisar_meritos';
    await answer.mutateAsync({
      id,
      data: { ...values, effect: reviewsMerits ? withMerits : chosen ? effect : undefined },
    });
    toastSuccess(values.upheld ? 'Alegación estimada' : 'Alegación desestimada');
  };
  return (
    <FormDialog<Values>
      title="Responder a la alegación"
      submitLabel="Enviar la respuesta"
      width={640}
      form={form}
      initialValues={{ applies: effect === 'readmitir' }}
      onSubmit={send}
    >
      <Field name="upheld" label="Decisión" required="Estímala o desestímala.">
        <Radio.Group aria-label="Decisión" options={DECISIONS} />
      </Field>
      <Field
        name="answer"
        label="Respuesta motivada"
        extra="La lee quien alega, consta en el acta y no se puede cambiar."
        required="Escribe la respuesta."
      >
        <Input.TextArea autoSize={{ minRows: 4, maxRows: 14 }} />
      </Field>
      {upheld && effect && (
        <Field
          name="applies"
          valuePropName="checked"
          extra={
            effect === 'reabrir' &&
            'Estimarla no cambia ningún importe. Después, usa «Cambiar el importe o las condiciones», en esta página, o repón un gasto en Clasificación, con «Gastos».'
          }
        >
          <Checkbox>{EFFECTS[effect]}</Checkbox>
        </Field>
      )}
      {upheld && applies && effect === 'reabrir' && (
        <LongTextField
          name="evaluatorNote"
          label="Qué deben revisar"
          extra="Es lo único que leen quienes evalúan. No nombres a nadie."
          required="Escribe qué deben revisar."
        />
      )}
      {upheld && effects.includes('revisar_meritos') && (
        <Field
          name="reviewsMerits"
          valuePropName="checked"
          extra="No habrá resolución hasta que se validen otra vez, en la pestaña «Méritos»."
        >
          <Checkbox>Revisar sus méritos</Checkbox>
        </Field>
      )}
    </FormDialog>
  );
}
