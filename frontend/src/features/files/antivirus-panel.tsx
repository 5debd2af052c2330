import { Button } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { WithheldFileDto } from '#api/generated/api.schemas';
import { useGetAntivirus, useRescanFile } from '#api/generated/files';
import { Callout } from '#components/callout';
import { actionColumn, type Column, Rows } from '#components/data-table/rows';
import { Instant } from '#components/deadline';
import { Panel, TablePanel, TwoLines } from '#components/panel';
import { Tag } from '#components/status-tag';
import { counted, formatNumber } from '#lib/numbers';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { ADMINS } from '#lib/roles';
import { useActsAs } from '#lib/session';

const POLL_MS = 3000;

const COLUMNS: Column<WithheldFileDto>[] = [
  {
    title: 'Archivo',
    cell: ({ name, project }) => (
      <TwoLines detail={project && <Link to={paths.project(project.id)}>{project.name}</Link>}>
        <span className="row-title">{name ?? 'Un archivo sin presentar'}</span>
      </TwoLines>
    ),
  },
  {
    title: 'Motivo',
    cell: ({ status, detail }) => (
      <TwoLines detail={detail}>
        {status === 'infected' ? (
          <Tag tone="error">Infectado</Tag>
        ) : (
          <Tag tone="warning">Sin analizar</Tag>
        )}
      </TwoLines>
    ),
  },
  {
    title: 'Lo subió',
    cell: ({ uploadedBy, uploadedAt }) => (
      <TwoLines detail={<Instant at={uploadedAt} />}>{uploadedBy.name}</TwoLines>
    ),
  },
];

/** It draws nothing in a portal that has no antivirus and has withheld no file. */
export function AntivirusPanel(): ReactElement | null {
  const isAdmin = useActsAs(ADMINS);
  const { data } = useGetAntivirus({
    query: { ...FRESH.query, refetchInterval: ({ state }) => !!state.data?.waiting && POLL_MS },
  });
  const rescan = useRescanFile();
  if (!data) return null;
  const { enabled, answers, fault, waiting, withheld, withheldCount } = data;
  const again = actionColumn<WithheldFileDto>(({ id }) => (
    <Button disabled={rescan.isPending} onClick={() => rescan.mutate({ id })}>
      Analizar de nuevo
    </Button>
  ));
  return (
    <>
      {enabled && (
        <Panel
          title="Antivirus"
          extra={
            <Tag tone={answers ? 'success' : 'error'}>
              {answers ? 'En marcha' : 'Fuera de servicio'}
            </Tag>
          }
        >
          <p role="status">
            {waiting === 0
              ? 'No hay archivos a la espera de análisis.'
              : `${counted(waiting, 'archivo espera', 'archivos esperan')} su análisis.`}
          </p>
          {!answers && (
            <Callout type="warning" title="Avisa a quien opera el portal">
              {fault} Se puede seguir subiendo y presentando. Hasta que el antivirus vuelva, cada
              archivo nuevo solo lo abre quien lo subió.
            </Callout>
          )}
        </Panel>
      )}
      {withheld.length > 0 && (
        <TablePanel
          title="Archivos retenidos"
          extra={
            withheldCount > withheld.length &&
            `Los últimos ${withheld.length} de ${formatNumber(withheldCount)}`
          }
        >
          <Rows
            columns={[...COLUMNS, isAdmin && enabled && again]}
            rows={withheld}
            rowKey={({ id }) => id}
          />
        </TablePanel>
      )}
    </>
  );
}
