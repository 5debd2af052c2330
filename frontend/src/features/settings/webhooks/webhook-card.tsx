import { Button, Form } from 'antd';
import type { ReactElement } from 'react';
import type { WebhookDto, WebhookInputDto } from '#api/generated/api.schemas';
import {
  useDeleteWebhook,
  useRenewWebhookSecret,
  useResendWebhookDeliveries,
  useTestWebhook,
  useUpdateWebhook,
} from '#api/generated/webhooks';
import { Callout } from '#components/callout';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { Facts, Panel } from '#components/panel';
import { Tag } from '#components/status-tag';
import { useEditedForm } from '#components/use-edited-form';
import { counted, formatNumber } from '#lib/numbers';
import { TOPIC_NAMES, WebhookDialog } from './webhook-dialog';

interface Props {
  webhook: WebhookDto;
  onSecret: (secret: string) => void;
}

function EditDialog({ webhook }: Pick<Props, 'webhook'>): ReactElement {
  const { id, name, url, topics, stamp } = webhook;
  const [form] = Form.useForm<WebhookInputDto>();
  const save = useEditedForm(form, { name, url, topics }, stamp);
  const update = useUpdateWebhook();
  return (
    <WebhookDialog
      form={form}
      title="Editar el webhook"
      submitLabel="Guardar"
      initialValues={{ name, url, topics }}
      onSubmit={(data) =>
        save((seen) => update.mutateAsync({ id, params: { seen }, data }).then(() => webhook))
      }
      done="Webhook guardado"
    />
  );
}

export function WebhookCard({ webhook, onSecret }: Props): ReactElement {
  const { id, name, url, topics, isActive, queued, failed, problem, stamp } = webhook;
  const params = { seen: stamp };
  const update = useUpdateWebhook();
  const test = useTestWebhook();
  const resend = useResendWebhookDeliveries();
  const renew = useRenewWebhookSecret();
  const remove = useDeleteWebhook();
  const hasTrouble = problem !== null || failed > 0;
  return (
    <Panel
      title={name}
      extra={
        <Tag tone={!isActive ? 'warning' : hasTrouble ? 'error' : 'success'}>
          {!isActive ? 'En pausa' : hasTrouble ? 'Con fallos' : 'Activo'}
        </Tag>
      }
    >
      <p className="digest">{url}</p>
      <Facts
        items={{
          'Qué se envía': topics.map((topic) => TOPIC_NAMES[topic]).join(', '),
          'En cola': queued > 0 && formatNumber(queued),
          'Sin entregar': failed > 0 && formatNumber(failed),
        }}
      />
      {problem ? (
        <Callout type="error" title="El último envío no ha llegado">
          {problem}
        </Callout>
      ) : (
        test.data?.status === 'sent' && (
          <Callout type="success">La prueba ha llegado. {test.data.outcome}</Callout>
        )
      )}
      <div className="row">
        <Button loading={test.isPending} onClick={() => test.mutate({ id })}>
          Enviar una prueba
        </Button>
        {isActive && queued + failed > 0 && (
          <Button loading={resend.isPending} onClick={() => resend.mutate({ id })}>
            Reenviar ahora
          </Button>
        )}
        <DialogAction label="Editar">
          <EditDialog webhook={webhook} />
        </DialogAction>
        <Button
          disabled={update.isPending}
          onClick={() =>
            update.mutate({ id, params, data: { name, url, topics, isActive: !isActive } })
          }
        >
          {isActive ? 'Pausar' : 'Reanudar'}
        </Button>
        <ConfirmAction
          label="Cambiar el secreto"
          question={`¿Cambiar el secreto de «${name}»?`}
          consequence="El actual deja de valer. Lo que el destino rechace mientras le pones el nuevo se reintenta."
          done="Secreto cambiado"
          onConfirm={async () => onSecret((await renew.mutateAsync({ id, params })).secret)}
        />
        <ConfirmAction
          danger
          label="Eliminar"
          question={`¿Eliminar «${name}»?`}
          consequence={`Se borra con su registro${queued > 0 ? ` y con ${counted(queued, 'envío', 'envíos')} en cola` : ''}. Para no perder nada, páusalo.`}
          done="Webhook eliminado"
          onConfirm={() => remove.mutateAsync({ id, params })}
        />
      </div>
    </Panel>
  );
}
