import { Button } from 'antd';
import { useEffect, type ReactElement } from 'react';
import type { MailDto, MailStatus } from '#api/generated/api.schemas';
import { getExportMailUrl } from '#api/generated/exports';
import { useListMail, useReadMail, useRequeueMail } from '#api/generated/mail';
import { CopyField } from '#components/copy-field';
import { DataTable } from '#components/data-table/data-table';
import { actionColumn } from '#components/data-table/rows';
import { Instant } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import { InfoDialog } from '#components/info-dialog';
import { TwoLines } from '#components/panel';
import { statusOptions, StatusTag, Tag } from '#components/status-tag';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';

export function MailTable({ sending }: { sending: boolean }): ReactElement {
  const state = useTableState();
  const status = state.text('status') as MailStatus | undefined;
  const query = useListMail({ ...state.params, status }, TABLE_QUERY);
  const { refetch } = query;
  // When a round of sending ends, its rows have changed.
  useEffect(() => (sending ? () => void refetch() : undefined), [sending, refetch]);
  const read = useReadMail({ mutation: { meta: { keepsCache: true } } });
  const requeue = useRequeueMail();
  return (
    <>
      <DataTable
        exported={{ list: 'mail', url: (params) => getExportMailUrl({ ...params, status }) }}
        query={query}
        state={state}
        rowKey={({ id }) => id}
        searchLabel="Destinatario o asunto"
        filters={[{ name: 'status', label: 'Estado', options: statusOptions('mail') }]}
        empty={<EmptyState title="El portal aún no ha escrito ningún correo" />}
        columns={[
          {
            title: 'Mensaje',
            cell: ({ subject, recipient }) => (
              <TwoLines detail={recipient}>
                <span className="row-title">{subject}</span>
              </TwoLines>
            ),
          },
          {
            title: 'Estado',
            cell: ({ status, isHeld, lastError }) => (
              <TwoLines detail={lastError}>
                {isHeld ? (
                  <Tag tone="warning">Retenido</Tag>
                ) : (
                  <StatusTag of="mail" status={status} />
                )}
              </TwoLines>
            ),
          },
          { title: 'Creado', width: 250, cell: ({ createdAt }) => <Instant at={createdAt} /> },
          actionColumn<MailDto>(
            ({ id, readable, requeueable }) =>
              (readable && <Button onClick={() => read.mutate({ id })}>Leer</Button>) ||
              (requeueable && (
                <Button disabled={requeue.isPending} onClick={() => requeue.mutate({ id })}>
                  Reenviar
                </Button>
              )),
          ),
        ]}
      />
      {read.data && (
        <InfoDialog title="Mensaje en cola" onClose={read.reset}>
          <p>
            Puedes hacérselo llegar a su destinatario por otro medio. Tu lectura queda en la
            auditoría.
          </p>
          <CopyField label="Texto" value={read.data.text} />
        </InfoDialog>
      )}
    </>
  );
}
