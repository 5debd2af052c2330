import { Checkbox, Form } from 'antd';
import type { ReactElement } from 'react';
import type { ApproveJustificationDto, JustificationDto } from '#api/generated/api.schemas';
import { useApproveJustification, useAskCorrections } from '#api/generated/justification';
import { MoneyField } from '#components/decimal-input';
import { Field, LongTextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { atLeastOne } from '#components/form-error';
import { formatMoney } from '#lib/numbers';

interface Props {
  justification: JustificationDto;
}

export function ApproveDialog({
  justification: { projectId: id, balance, stamp },
}: Props): ReactElement {
  const approve = useApproveJustification();
  return (
    <FormDialog<ApproveJustificationDto>
      title="¿Aprobar la justificación?"
      submitLabel="Aprobar y cerrar"
      initialValues={{ approvedAmount: balance.justified }}
      onSubmit={(data) => approve.mutateAsync({ id, params: { seen: stamp }, data })}
      done="Justificación aprobada"
    >
      <div className="stack">
        <p>
          El proyecto quedará cerrado y se expedirán los certificados de su equipo. No se puede
          deshacer.
        </p>
        <div>
          {balance.sections.length > 0 && (
            <MoneyField
              name="approvedAmount"
              label="Importe que se da por justificado"
              extra={`Hasta ${formatMoney(balance.justified)}, que es lo gastado dentro de la ayuda.`}
              required="Escribe el importe."
            />
          )}
          <LongTextField
            name="note"
            label="Observaciones"
            extra="Obligatorias si das por justificado menos. Las leen quienes presentan el proyecto."
          />
        </div>
      </div>
    </FormDialog>
  );
}

interface Corrections {
  targets: string[];
  messages: Record<string, string>;
}

export function CorrectionsDialog({
  justification: { projectId: id, report, stamp },
}: Props): ReactElement {
  const [form] = Form.useForm<Corrections>();
  const chosen = (Form.useWatch('targets', form) as string[] | undefined) ?? [];
  const ask = useAskCorrections();
  const options =
    report?.content.blocks.flatMap(({ parts }) =>
      parts.map(({ target: value, label }) => ({ value, label })),
    ) ?? [];
  const send = ({ targets, messages }: Corrections): Promise<unknown> => {
    const items = targets.map((target) => ({ target, message: messages[target] ?? '' }));
    return ask.mutateAsync({ id, params: { seen: stamp }, data: { items } });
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
