import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import type { ExecutionRowDto } from '#api/generated/api.schemas';
import { getDownloadCallCertificatesUrl } from '#api/generated/certificates';
import { getExportCallExecutionUrl, useGetCallExecution } from '#api/generated/execution';
import { BigFigure } from '#components/big-figure';
import { BigMoney } from '#components/credit-figures';
import type { Column } from '#components/data-table/rows';
import { Deadline } from '#components/deadline';
import { EmptyPanel } from '#components/empty-state';
import { ExportLinks } from '#components/export/export-links';
import { ListSummary } from '#components/list-summary';
import { Loaded } from '#components/loaded';
import { Money } from '#components/money';
import { Facts, TwoLines } from '#components/panel';
import { Ranked } from '#components/ranked';
import { StatusTag } from '#components/status-tag';
import { counted, formatNumber } from '#lib/numbers';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useSession } from '#lib/session';
import { FilteredRows, type RowFilters } from './filtered-rows';
import { MONEY_FILTERS } from './money/figures';

const FILTERS: RowFilters<ExecutionRowDto> = {
  retraso: ['Con retraso', ({ late }) => late.length > 0],
  decidir: ['Por decidir', ({ awaiting }) => awaiting.length > 0],
};

const COLUMNS: Column<ExecutionRowDto>[] = [
  {
    title: 'Proyecto',
    cell: ({ projectId, title, registryNumber, center }) => (
      <Ranked
        title={title}
        to={paths.project(projectId, 'ejecucion')}
        details={[`N.º ${registryNumber} · ${center}`]}
      />
    ),
  },
  {
    title: 'Estado',
    cell: ({ status, awaiting }) => (
      <TwoLines detail={awaiting.join(' · ')}>
        <StatusTag of="project" status={status} />
      </TwoLines>
    ),
  },
  {
    title: 'Lo siguiente',
    cell: ({ next, nextTerm, late }) => nextTerm && (late.length > 1 ? late.join(' · ') : next),
  },
  { title: 'Plazo', cell: ({ nextTerm }) => nextTerm && <Deadline deadline={nextTerm} /> },
];

const MONEY_COLUMNS: Column<ExecutionRowDto>[] = [
  { title: 'Por pagar', align: 'right', cell: ({ toPay }) => toPay > 0 && <Money cents={toPay} /> },
  {
    title: 'Por reintegrar',
    align: 'right',
    cell: ({ toRefund }) => toRefund > 0 && <Money cents={toRefund} />,
  },
];

export function ConvocatoriaExecution({
  convocatoriaId: id,
}: {
  convocatoriaId: number;
}): ReactElement {
  const query = useGetCallExecution(id, FRESH);
  const { role } = useSession();
  return (
    <Loaded query={query}>
      {({ items, followsPayments, certificates }) => {
        if (items.length === 0)
          return (
            <EmptyPanel
              title="Aún no hay proyectos en ejecución"
              hint="Aparecen aquí cuando aceptan su ayuda."
            />
          );
        const count = (test: (row: ExecutionRowDto) => unknown): ReactElement => (
          <BigFigure>{formatNumber(items.filter(test).length)}</BigFigure>
        );
        const sum = (figure: 'toPay' | 'toRefund'): ReactNode =>
          followsPayments && (
            <BigMoney cents={items.reduce((total, row) => total + row[figure], 0)} />
          );
        return (
          <div className="stack snug">
            <ListSummary
              title="La ejecución, hoy"
              actions={
                certificates > 0 && (
                  <Button
                    icon={<DownloadOutlined aria-hidden />}
                    href={getDownloadCallCertificatesUrl(id, { role })}
                    download
                  >
                    Descargar {counted(certificates, 'certificado', 'certificados')}
                  </Button>
                )
              }
            >
              <Facts
                items={{
                  'En marcha': count(
                    ({ status }) => status === 'aceptado' || status === 'justificado',
                  ),
                  'Con retraso': count(({ late }) => late.length),
                  'Esperan una decisión': count(({ awaiting }) => awaiting.length),
                  'Por pagar': sum('toPay'),
                  'Por reintegrar': sum('toRefund'),
                }}
              />
            </ListSummary>
            <FilteredRows
              rows={items}
              exported={
                <ExportLinks
                  list="execution"
                  url={(options) => getExportCallExecutionUrl(id, options)}
                />
              }
              filters={{ ...FILTERS, ...(followsPayments && MONEY_FILTERS) }}
              textOf={({ title, center, registryNumber }) => `${title} ${center} ${registryNumber}`}
              rowKey={({ projectId }) => projectId}
              columns={[...COLUMNS, ...(followsPayments ? MONEY_COLUMNS : [])]}
            />
          </div>
        );
      }}
    </Loaded>
  );
}
