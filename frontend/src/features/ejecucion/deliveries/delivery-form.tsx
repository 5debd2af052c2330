import { type ReactElement, useState } from 'react';
import type { DeliveryDto, FilingDraftDto } from '#api/generated/api.schemas';
import {
  getDeliveryDraft,
  saveDelivery,
  sendDelivery,
  uploadDeliveryFile,
  useGetDeliveryDraft,
} from '#api/generated/deliveries';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { FilingFields } from '#features/ejecucion/filing-fields';
import { SendFiling } from '#forms/filing/send-filing';
import { useFilingDraft } from '#forms/filing/use-filing-draft';
import { FRESH } from '#lib/query-client';

export function DeliveryForm({ delivery }: { delivery: DeliveryDto }): ReactElement {
  const query = useGetDeliveryDraft(delivery.id, FRESH);
  return (
    <Loaded fresh query={query}>
      {(saved) => <Editor delivery={delivery} saved={saved} />}
    </Loaded>
  );
}

function Editor({
  delivery: { id, status, corrections, receipts, actions },
  saved,
}: {
  delivery: DeliveryDto;
  saved: FilingDraftDto;
}): ReactElement {
  const draft = useFilingDraft(
    {
      read: () => getDeliveryDraft(id),
      save: (_projectId, changes) => saveDelivery(id, changes),
      upload: (_projectId, body, init) => uploadDeliveryFile(id, body, init),
    },
    saved,
    `entrega:${id}:${receipts.length}`,
  );
  const [reviewed, setReviewed] = useState(false);
  const corrects = status === 'devuelta';
  const what = corrects ? 'la corrección' : 'la entrega';
  return (
    <>
      <FilingFields
        sheet={draft}
        strict={reviewed}
        corrections={corrects ? corrections : undefined}
      />
      <Panel>
        <p>
          <strong>Es un borrador:</strong> no cuenta hasta que lo presentes.
        </p>
        <SendFiling
          draft={draft}
          action={actions.send}
          label={`Presentar ${what}`}
          question={`¿Presentar ${what}?`}
          consequence="Recibirás su justificante. Después solo podrás cambiar lo que te pidan corregir."
          done={corrects ? 'Corrección presentada' : 'Entrega presentada'}
          send={(_projectId, body) => sendDelivery(id, body)}
          reviewed={reviewed}
          onReview={() => setReviewed(true)}
        />
      </Panel>
    </>
  );
}
