import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { MailStateDto } from '#api/generated/api.schemas';
import {
  useGetMailState,
  useRequeueFailedMail,
  useRetryMail,
  useSendTestMail,
} from '#api/generated/mail';
import { Callout } from '#components/callout';
import { ConfirmAction } from '#components/confirm-action';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { Tag } from '#components/status-tag';
import { counted } from '#lib/numbers';
import { usePortal } from '#lib/portal';
import { FRESH } from '#lib/query-client';
import { ADMINS } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { HeldMail } from './held-mail';
import { MailTable } from './mail-table';

const POLL_MS = 2000;

const isSending = (state?: MailStateDto): boolean =>
  Boolean(state?.configured && state.queued > 0 && !state.problem);

export function MailSettings(): ReactElement {
  const isAdmin = useActsAs(ADMINS);
  const { demo } = usePortal();
  const query = useGetMailState({
    query: { ...FRESH.query, refetchInterval: ({ state }) => isSending(state.data) && POLL_MS },
  });
  const test = useSendTestMail();
  const requeue = useRequeueFailedMail();
  const retry = useRetryMail();
  const withoutServer = demo
    ? 'La demostración no envía correo.'
    : 'Falta el servidor de correo: quien administra el servidor lo indica en SMTP_URL.';
  return (
    <div className="stack">
      <Loaded query={query}>
        {({ configured, queued, held, problem, isPaused, failed, stamp }) => (
          <Panel
            title="Envío de correo"
            extra={
              <Tag tone={!configured ? 'warning' : problem ? 'error' : 'success'}>
                {!configured
                  ? 'Sin servidor'
                  : isPaused
                    ? 'En pausa'
                    : problem
                      ? 'Con fallos'
                      : 'Configurado'}
              </Tag>
            }
          >
            <p>
              {!configured && `${withoutServer} Los avisos siguen apareciendo en la campana. `}
              {queued === 0
                ? `No hay ${held > 0 ? 'más ' : ''}mensajes en cola.`
                : `Hay ${counted(queued, 'mensaje', 'mensajes')} en cola.`}
            </p>
            {held > 0 && <HeldMail count={held} />}
            {problem && (
              <Callout type="error" title={problem}>
                {isPaused
                  ? 'La cola está en pausa y no se pierde nada: el portal lo reintenta cada pocos minutos.'
                  : 'El resto del correo sigue saliendo, y el portal reintenta solo ese mensaje.'}
              </Callout>
            )}
            <div className="row">
              <Button loading={test.isPending} onClick={() => test.mutate()}>
                Enviarme un correo de prueba
              </Button>
              {isAdmin && problem && (
                <Button onClick={() => retry.mutate()}>Reintentar ahora</Button>
              )}
              {failed > 0 && (
                <ConfirmAction
                  label={`Reenviar ${counted(failed, 'mensaje fallido', 'mensajes fallidos')}`}
                  question={`¿Reenviar ${counted(failed, 'mensaje', 'mensajes')}?`}
                  consequence="Cada uno sale con su texto de entonces, a la dirección que la cuenta tiene ahora."
                  done="El correo ha vuelto a la cola"
                  onConfirm={() => requeue.mutateAsync({ params: { seen: stamp } })}
                />
              )}
            </div>
            {test.data && (
              <Callout type={test.data.sent ? 'success' : 'error'}>{test.data.message}</Callout>
            )}
          </Panel>
        )}
      </Loaded>
      {isAdmin && <MailTable sending={isSending(query.data)} />}
    </div>
  );
}
