import { Alert, Button, Checkbox, Form, Input, Radio } from 'antd';
import { type ReactElement, useState } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import type { SubsanacionDto, VerifySubsanacionDto } from '../../api/generated/api.schemas';
import { useGetSubsanacion, useVerifySubsanacion } from '../../api/generated/subsanaciones';
import { FormError, required, showFieldErrors } from '../../components/form-error';
import { LeaveGuard, SAVED } from '../../components/leave-guard';
import { LoadedPage } from '../../components/loaded';
import { Panel } from '../../components/panel';
import { counted } from '../../lib/numbers';
import { FRESH } from '../../lib/query-client';
import { STAFF } from '../../lib/roles';
import { useActsAs } from '../../lib/session';
import { toastSuccess } from '../../lib/toast';
import { useRouteId } from '../../lib/use-route-id';
import { Comparison } from './comparison';
import { Requested, SubsanacionFrame } from './subsanacion-frame';

const DECISIONS = [
  { value: true, label: 'Aceptar' },
  { value: false, label: 'Rechazar' },
];

export default function VerifyPage(): ReactElement {
  const query = useGetSubsanacion(useRouteId(), FRESH);
  return (
    <LoadedPage query={query}>
      {(request) =>
        request.actions.verify?.allowed ? (
          <Verifying request={request} />
        ) : (
          <Navigate to={`/subsanaciones/${request.id}`} replace />
        )
      }
    </LoadedPage>
  );
}

function Verifying({ request }: { request: SubsanacionDto }): ReactElement {
  const navigate = useNavigate();
  const [form] = Form.useForm<VerifySubsanacionDto>();
  const [touched, setTouched] = useState(false);
  const verdicts = Form.useWatch('items', form) as VerifySubsanacionDto['items'] | undefined;
  const leavesItems =
    request.waitingItems > 0 || verdicts?.some((verdict) => verdict?.accepted === false);
  const offersRound = useActsAs(STAFF) && leavesItems;
  const verify = useVerifySubsanacion({
    mutation: {
      meta: { keepsCache: true },
      onSuccess: ({ status, projectId }) => {
        toastSuccess(status === 'verificada' ? 'Subsanación verificada' : 'Subsanación rechazada');
        return navigate(`/proyectos/${projectId}`, SAVED);
      },
      onError: (error) => showFieldErrors(form, error),
    },
  });
  const send = ({ items, newRound }: VerifySubsanacionDto): void =>
    verify.mutate({
      id: request.id,
      data: {
        newRound,
        items: items.map((verdict, index) => ({
          ...verdict,
          itemId: request.items[index]?.id ?? 0,
        })),
      },
    });

  return (
    <SubsanacionFrame request={request} title="Verificar subsanación">
      <Form
        form={form}
        layout="vertical"
        className="stack"
        onValuesChange={() => setTouched(true)}
        onFinish={send}
      >
        {request.answeredLate && (
          <Alert
            type="warning"
            showIcon
            title="La respuesta llegó fuera de plazo. Tú decides si se acepta."
          />
        )}
        {request.items.map((item, index) => (
          <Panel key={item.id} title={item.label}>
            <Requested item={item} />
            <Comparison request={request} item={item} />
            <div>
              <Form.Item
                name={['items', index, 'accepted']}
                rules={required('Acepta o rechaza este apartado.')}
                style={{ margin: 0 }}
              >
                <Radio.Group aria-label={`Decisión sobre «${item.label}»`} options={DECISIONS} />
              </Form.Item>
              {verdicts?.[index]?.accepted === false && (
                <Form.Item
                  name={['items', index, 'comment']}
                  label="Motivo del rechazo"
                  rules={required('Explica por qué lo rechazas.')}
                >
                  <Input.TextArea autoSize={{ minRows: 2 }} />
                </Form.Item>
              )}
            </div>
          </Panel>
        ))}
        {offersRound && (
          <div className="panel">
            <Form.Item name="newRound" valuePropName="checked" initialValue noStyle>
              <Checkbox>
                Abrir ya otra ronda, con un plazo nuevo, solo con lo rechazado
                {request.waitingItems > 0 &&
                  ` y con ${counted(request.waitingItems, 'apartado anotado', 'apartados anotados')}`}
              </Checkbox>
            </Form.Item>
          </div>
        )}
        <FormError error={verify.error} />
        <div className="row">
          <Button type="primary" size="large" htmlType="submit" loading={verify.isPending}>
            Confirmar la verificación
          </Button>
          <span className="muted">
            Solo lo aceptado entra en el proyecto. No se puede deshacer.
          </span>
        </div>
      </Form>
      <LeaveGuard unsaved={touched} />
    </SubsanacionFrame>
  );
}
