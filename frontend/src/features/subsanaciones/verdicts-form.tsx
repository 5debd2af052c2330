import { Button, Checkbox, Form, Radio } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { ApiError } from '#api/api-error';
import type {
  SubsanacionItemDto,
  SubsanacionSummaryDto,
  VerifySubsanacionDto,
} from '#api/generated/api.schemas';
import { Callout } from '#components/callout';
import { Field, LongTextField } from '#components/fields';
import { FormError, showFieldErrors } from '#components/form-error';
import { LeaveGuard } from '#components/leave-guard';
import { Panel } from '#components/panel';
import { counted } from '#lib/numbers';
import { Requested } from './subsanacion-frame';

const DECISIONS = [
  { value: true, label: 'Aceptar' },
  { value: false, label: 'Rechazar' },
];

interface Props {
  subsanacion: SubsanacionSummaryDto;
  /** Whether the user may open another round at once. */
  opensRounds: boolean;
  /** How many items were noted for another round. */
  waitingItems?: number;
  comparison: (item: SubsanacionItemDto) => ReactNode;
  onSubmit: (verdicts: VerifySubsanacionDto) => Promise<unknown>;
}

/** Accepts or rejects each item of an answered subsanación. */
export function VerdictsForm({
  subsanacion,
  opensRounds,
  waitingItems = 0,
  comparison,
  onSubmit,
}: Props): ReactElement {
  const [form] = Form.useForm<VerifySubsanacionDto>();
  const [touched, setTouched] = useState(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError | null>(null);
  const verdicts = Form.useWatch('items', form) as VerifySubsanacionDto['items'] | undefined;
  const leavesItems = waitingItems > 0 || verdicts?.some((verdict) => verdict?.accepted === false);

  const send = async ({ items, newRound }: VerifySubsanacionDto): Promise<void> => {
    setBusy(true);
    try {
      await onSubmit({
        newRound,
        items: items.map((verdict, index) => ({
          ...verdict,
          itemId: subsanacion.items[index]?.id ?? 0,
        })),
      });
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      setError(failure);
      showFieldErrors(form, failure);
      setBusy(false);
    }
  };

  return (
    <>
      <Form
        form={form}
        layout="vertical"
        className="stack"
        onValuesChange={() => setTouched(true)}
        onFinish={(values) => void send(values)}
      >
        {subsanacion.answeredLate && (
          <Callout type="warning">
            La respuesta llegó fuera de plazo. Tú decides si se acepta.
          </Callout>
        )}
        {subsanacion.items.map((item, index) => (
          <Panel key={item.id} title={item.label}>
            <Requested item={item} />
            {comparison(item)}
            <div>
              <Field
                name={['items', index, 'accepted']}
                required="Acepta o rechaza este apartado."
                style={{ margin: 0 }}
              >
                <Radio.Group aria-label={`Decisión sobre «${item.label}»`} options={DECISIONS} />
              </Field>
              {verdicts?.[index]?.accepted === false && (
                <LongTextField
                  name={['items', index, 'comment']}
                  label="Motivo del rechazo"
                  required="Explica por qué lo rechazas."
                />
              )}
            </div>
          </Panel>
        ))}
        {opensRounds && leavesItems && (
          <div className="panel">
            <Field name="newRound" valuePropName="checked" initialValue noStyle>
              <Checkbox>
                Abrir ya otra ronda, con un plazo nuevo, solo con lo rechazado
                {waitingItems > 0 &&
                  ` y con ${counted(waitingItems, 'apartado anotado', 'apartados anotados')}`}
              </Checkbox>
            </Field>
          </div>
        )}
        <FormError error={error} />
        <div className="row">
          <Button type="primary" size="large" htmlType="submit" loading={busy}>
            Confirmar la verificación
          </Button>
          <span className="muted">
            Solo lo aceptado entra en el proyecto. No se puede deshacer.
          </span>
        </div>
      </Form>
      <LeaveGuard unsaved={touched} />
    </>
  );
}
