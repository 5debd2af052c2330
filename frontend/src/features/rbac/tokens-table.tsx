import { ApiOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import type { HeldTokenDto } from '#api/generated/api.schemas';
import { getExportTokensUrl } from '#api/generated/exports';
import { useListHeldTokens, useRevokeHeldToken } from '#api/generated/rbac';
import { ConfirmAction } from '#components/confirm-action';
import { DataTable } from '#components/data-table/data-table';
import { actionColumn } from '#components/data-table/rows';
import { Instant } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import { TwoLines } from '#components/panel';
import { Person } from '#components/person';
import { roleLabel } from '#lib/roles';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';

export function TokensTable(): ReactElement {
  const state = useTableState();
  const query = useListHeldTokens(state.params, TABLE_QUERY);
  const revoke = useRevokeHeldToken();
  return (
    <DataTable
      exported={{ list: 'tokens', url: getExportTokensUrl }}
      query={query}
      state={state}
      rowKey={({ id }) => id}
      searchLabel="Buscar por persona o token"
      empty={<EmptyState title="Nadie tiene un token de API" icon={<ApiOutlined aria-hidden />} />}
      columns={[
        { title: 'Persona', cell: ({ user }) => <Person name={user.name} /> },
        {
          title: 'Token',
          cell: ({ name, role, readOnly }) => (
            <TwoLines
              detail={`${roleLabel(role)}, ${readOnly ? 'solo lectura' : 'lectura y escritura'}`}
            >
              {name}
            </TwoLines>
          ),
        },
        {
          title: 'Último uso',
          cell: ({ lastUsedAt }) => (lastUsedAt ? <Instant at={lastUsedAt} /> : 'Sin usar'),
        },
        { title: 'Caduca', cell: ({ expiresAt }) => <Instant at={expiresAt} /> },
        actionColumn<HeldTokenDto>(({ id, user, name }) => (
          <ConfirmAction
            danger
            label="Revocar"
            aria-label={`Revocar el token «${name}»`}
            question={`¿Revocar el token «${name}»?`}
            consequence={`El programa que lo usa perderá el acceso al momento. Se avisará a ${user.name}.`}
            done="Token revocado"
            onConfirm={() => revoke.mutateAsync({ id })}
          />
        )),
      ]}
    />
  );
}
