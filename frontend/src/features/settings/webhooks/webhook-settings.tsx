import { type ReactElement, useState } from 'react';
import { useCreateWebhook, useListWebhooks } from '#api/generated/webhooks';
import { CopyField } from '#components/copy-field';
import { DialogAction } from '#components/dialog-action';
import { InfoDialog } from '#components/info-dialog';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { FRESH } from '#lib/query-client';
import { DeliveryLog } from './delivery-log';
import { WebhookCard } from './webhook-card';
import { WebhookDialog } from './webhook-dialog';

const POLL_MS = 5000;

export function WebhookSettings(): ReactElement {
  const query = useListWebhooks({ query: { ...FRESH.query, refetchInterval: POLL_MS } });
  const create = useCreateWebhook();
  const [secret, setSecret] = useState<string>();
  return (
    <div className="stack">
      <Panel title="Avisos a otros programas">
        <p>
          Un webhook avisa a otro programa, como el de gestión económica, cuando se presenta una
          solicitud, se publica una lista o se registra un pago. El aviso va firmado y solo lleva
          identificadores: los datos se leen después con un token de la API.
        </p>
        <div>
          <DialogAction label="Añadir un webhook" type="primary">
            <WebhookDialog
              title="Nuevo webhook"
              submitLabel="Añadir"
              onSubmit={async (data) => setSecret((await create.mutateAsync({ data })).secret)}
            />
          </DialogAction>
        </div>
      </Panel>
      <Loaded query={query}>
        {(webhooks) => (
          <>
            {webhooks.map((webhook) => (
              <WebhookCard key={webhook.id} webhook={webhook} onSecret={setSecret} />
            ))}
            {webhooks.length > 0 && <DeliveryLog webhooks={webhooks} refetchInterval={POLL_MS} />}
          </>
        )}
      </Loaded>
      {secret && (
        <InfoDialog title="Secreto del webhook" onClose={() => setSecret(undefined)}>
          <p>
            Con él, el otro programa comprueba que cada aviso viene del portal. Cópialo ahora: no se
            vuelve a mostrar.
          </p>
          <CopyField label="Secreto" value={secret} />
        </InfoDialog>
      )}
    </div>
  );
}
