import type { ReactElement } from 'react';
import type { RegistrationCodeDto } from '#api/generated/api.schemas';
import { getExportCodesUrl } from '#api/generated/exports';
import { useListCodes, useRevokeCode } from '#api/generated/users';
import { ConfirmAction } from '#components/confirm-action';
import { DataTable } from '#components/data-table/data-table';
import { actionColumn } from '#components/data-table/rows';
import { Instant } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import { TwoLines } from '#components/panel';
import { StatusTag } from '#components/status-tag';
import { formatNumber } from '#lib/numbers';
import { roleLabel } from '#lib/roles';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';

export function CodesTable(): ReactElement {
  const state = useTableState();
  const query = useListCodes(state.params, TABLE_QUERY);
  const revoke = useRevokeCode();
  return (
    <DataTable
      exported={{ list: 'registration-codes', url: getExportCodesUrl }}
      query={query}
      state={state}
      rowKey={({ id }) => id}
      searchLabel="Buscar códigos"
      empty={
        <EmptyState
          title="Todavía no hay códigos"
          hint="Con «Nuevo código», un grupo de personas puede crear sus propias cuentas."
        />
      }
      columns={[
        {
          title: 'Código',
          cell: ({ label, role, center }) => (
            <TwoLines detail={[roleLabel(role), center?.name].filter(Boolean).join(' · ')}>
              <span className="row-title">{label}</span>
            </TwoLines>
          ),
        },
        { title: 'Estado', cell: ({ status }) => <StatusTag of="code" status={status} /> },
        {
          title: 'Usos',
          cell: ({ uses, maxUses }) => (
            <span className="figure">
              {formatNumber(uses)} de {formatNumber(maxUses)}
            </span>
          ),
        },
        { title: 'Válido hasta', cell: ({ expiresAt }) => <Instant at={expiresAt} withZone /> },
        actionColumn<RegistrationCodeDto>(
          ({ id, label, status }) =>
            status === 'valid' && (
              <ConfirmAction
                danger
                label="Revocar"
                question={`¿Revocar el código «${label}»?`}
                consequence="Nadie más podrá registrarse con él. Las cuentas ya creadas se conservan."
                done="Código revocado"
                onConfirm={() => revoke.mutateAsync({ id })}
              />
            ),
        ),
      ]}
    />
  );
}
