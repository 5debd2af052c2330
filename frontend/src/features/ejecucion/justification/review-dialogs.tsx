import { Checkbox, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import type { ApproveJustificationDto, JustificationDto } from '#api/generated/api.schemas';
import { useApproveJustification, useAskCorrections } from '#api/generated/justification';
import { MoneyInput } from '#components/decimal-input';
import { FormDialog } from '#components/form-dialog';
import { atLeastOne, required } from '#components/form-error';
import { formatMoney } from '#lib/numbers';
import { toastSuccess } from '#lib/toast';

interface Props {
  justification: JustificationDto;
  onClose: () => void;
}

export function ApproveDialog({
  justification: { projectId: id, balance, stamp },
  onClose,
}: Props): ReactElement {
  const approve = useApproveJustification();
  return (
    <FormDialog<ApproveJustificationDto>
      title="¿Aprobar la justificación?"
      submitLabel="Aprobar y cerrar"
      initialValues={{ approvedAmount: balance.justified }}
      onSubmit={(data) =>
        approve
          .mutateAsync({ id, params: { seen: stamp }, data })
          .then(() => toastSuccess('Justificación aprobada'))
      }
      onClose={onClose}
    >
      <div className="stack">
        <p>
          El proyecto quedará cerrado y se expedirán los certificados de su equipo. No se puede
          deshacer.
        </p>
        <div>
          <Form.Item
            name="approvedAmount"
            label="Importe que se da por justificado"
            extra={`Hasta ${formatMoney(balance.justified)}, que es lo gastado dentro de la ayuda.`}
            rules={required('Escribe el importe.')}
          >
            <MoneyInput />
          </Form.Item>
          <Form.Item
            name="note"
            label="Observaciones"
            extra="Obligatorias si das por justificado menos. Las leen quienes presentan el proyecto."
          >
            <Input.TextArea autoSize={{ minRows: 2 }} />
          </Form.Item>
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
  onClose,
}: Props): ReactElement {
  const [form] = Form.useForm<Corrections>();
  const chosen = (Form.useWatch('targets', form) as string[] | undefined) ?? [];
  const ask = useAskCorrections();
  const options =
    report?.content.blocks.flatMap(({ parts }) =>
      parts.map(({ target: value, label }) => ({ value, label })),
    ) ?? [];
  const send = async ({ targets, messages }: Corrections): Promise<void> => {
    await ask.mutateAsync({
      id,
      params: { seen: stamp },
      data: { items: targets.map((target) => ({ target, message: messages[target] ?? '' })) },
    });
    toastSuccess('Correcciones pedidas');
  };
  return (
    <FormDialog<Corrections>
      title="Pedir correcciones"
      submitLabel="Enviar la petición"
      width={640}
      form={form}
      onSubmit={send}
      onClose={onClose}
    >
      <Form.Item
        name="targets"
        label="Apartados"
        extra="Solo podrán cambiar estos, con el plazo de una subsanación."
        rules={atLeastOne('Elige al menos un apartado.')}
      >
        <Checkbox.Group className="reason-choices" aria-label="Apartados" options={options} />
      </Form.Item>
      {options
        .filter(({ value }) => chosen.includes(value))
        .map(({ value, label }) => (
          <Form.Item
            key={value}
            name={['messages', value]}
            label={`Qué hay que corregir en «${label}»`}
            rules={required('Explica qué hay que corregir.')}
          >
            <Input.TextArea autoSize={{ minRows: 2 }} />
          </Form.Item>
        ))}
    </FormDialog>
  );
}
