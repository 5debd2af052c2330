import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { WebhookDeliveryStatus, WebhookDto } from '#api/generated/api.schemas';
import { useListWebhookDeliveries } from '#api/generated/webhooks';
import { FilterSelect } from '#components/data-table/filter-select';
import { Pager, Rows } from '#components/data-table/rows';
import { Instant } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import { Loaded } from '#components/loaded';
import { TablePanel, TwoLines } from '#components/panel';
import { statusOptions, StatusTag } from '#components/status-tag';
import { counted } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { PAGE_SIZE, useTableState } from '#lib/use-table-state';

interface Props {
  webhooks: WebhookDto[];
  refetchInterval: number;
}

export function DeliveryLog({ webhooks, refetchInterval }: Props): ReactElement {
  const state = useTableState();
  const { page } = state.params;
  const statuses = statusOptions('mail');
  const status = statuses.find(({ value }) => value === state.text('status'))?.value;
  const query = useListWebhookDeliveries(
    { page, pageSize: PAGE_SIZE, status: status as WebhookDeliveryStatus | undefined },
    { query: { ...FRESH.query, placeholderData: keepPreviousData, refetchInterval } },
  );
  return (
    <TablePanel
      title="Envíos de los últimos 30 días"
      extra={<FilterSelect name="status" label="Estado" options={statuses} state={state} />}
    >
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <EmptyState title={status ? 'Ninguno está en ese estado' : 'Aún no hay ninguno'} />
          ) : (
            <>
              <Rows
                rows={items}
                rowKey={({ id }) => id}
                columns={[
                  {
                    title: 'Evento',
                    cell: ({ event: { type, data } }) => (
                      <TwoLines
                        detail={Object.entries(data)
                          .map((pair) => pair.join(' '))
                          .join(' · ')}
                      >
                        <span className="row-title">{type}</span>
                      </TwoLines>
                    ),
                  },
                  webhooks.length > 1 && {
                    title: 'Webhook',
                    cell: ({ webhookId }) => webhooks.find(({ id }) => id === webhookId)?.name,
                  },
                  {
                    title: 'Estado',
                    cell: ({ status, attempts, outcome }) => (
                      <TwoLines
                        detail={
                          outcome &&
                          `${outcome}${attempts > 1 ? ` Van ${counted(attempts, 'intento', 'intentos')}.` : ''}`
                        }
                      >
                        <StatusTag of="mail" status={status} />
                      </TwoLines>
                    ),
                  },
                  {
                    title: 'Ocurrió',
                    width: 250,
                    cell: ({ event }) => <Instant at={event.timestamp} />,
                  },
                ]}
              />
              <Pager
                responsive
                current={page}
                total={total}
                pageSize={PAGE_SIZE}
                onChange={(next) => state.change({ page: next })}
              />
            </>
          )
        }
      </Loaded>
    </TablePanel>
  );
}
