import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { BackupCopyDto } from '#api/generated/api.schemas';
import { useGetBackups, useStartBackup } from '#api/generated/settings';
import { Callout } from '#components/callout';
import { type Column, Rows } from '#components/data-table/rows';
import { Instant } from '#components/deadline';
import { Facts, Panel, TablePanel, TwoLines } from '#components/panel';
import { Tag } from '#components/status-tag';
import { formatFileSize } from '#lib/numbers';
import { FRESH } from '#lib/query-client';

const POLL_MS = 2000;

const COLUMNS: Column<BackupCopyDto>[] = [
  {
    title: 'Copia',
    cell: ({ madeAt, name }) => (
      <TwoLines detail={name}>
        <Instant at={madeAt} />
      </TwoLines>
    ),
  },
  {
    title: 'Estado',
    cell: ({ isWhole }) => (
      <Tag tone={isWhole ? 'success' : 'warning'}>
        {isWhole ? 'Comprobada' : 'Le faltan archivos'}
      </Tag>
    ),
  },
  {
    title: 'Tamaño',
    align: 'right',
    cell: ({ bytes }) => <span className="figure">{formatFileSize(bytes)}</span>,
  },
];

/** It draws nothing in a portal that makes no daily copy. */
export function BackupSettings(): ReactElement | null {
  const { data } = useGetBackups({
    query: { ...FRESH.query, refetchInterval: ({ state }) => !!state.data?.isRunning && POLL_MS },
  });
  const start = useStartBackup();
  if (!data?.folder) return null;
  const { folder, isEncrypted, isRunning, problem, copies } = data;
  return (
    <>
      <Panel
        title="Copias de seguridad"
        extra={
          <Tag tone={isRunning ? 'info' : problem ? 'error' : 'success'}>
            {isRunning ? 'Copiando' : problem ? 'Necesita atención' : 'Al día'}
          </Tag>
        }
      >
        <p>
          Cada noche, a las 3:00, el portal copia sus datos y sus archivos, y comprueba la copia.
          Guarda las de los últimos 7 días, 4 semanas y 3 meses.
        </p>
        {problem && !isRunning && <Callout type="error">{problem}</Callout>}
        <Facts items={{ Carpeta: folder, Cifrado: isEncrypted ? 'Sí' : 'No' }} />
        <div>
          <Button loading={isRunning || start.isPending} onClick={() => start.mutate()}>
            Hacer una copia ahora
          </Button>
        </div>
      </Panel>
      {copies.length > 0 && (
        <TablePanel title="Copias guardadas">
          <Rows columns={COLUMNS} rows={copies} rowKey={({ name }) => name} />
        </TablePanel>
      )}
    </>
  );
}
