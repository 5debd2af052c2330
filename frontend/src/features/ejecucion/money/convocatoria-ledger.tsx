import type { ReactElement } from 'react';
import type { ConvocatoriaDto, LedgerLineDto } from '#api/generated/api.schemas';
import {
  getExportLedgerEntriesUrl,
  getExportLedgerUrl,
  getExportTreasuryUrl,
  importPayments,
  useGetLedger,
} from '#api/generated/execution';
import { actionColumn } from '#components/data-table/rows';
import { DialogAction } from '#components/dialog-action';
import { ExportLinks } from '#components/export/export-links';
import { SheetButton } from '#components/file-link';
import { ImportDialog } from '#components/import/import-dialog';
import { ListSummary } from '#components/list-summary';
import { Loaded } from '#components/loaded';
import { Ranked } from '#components/ranked';
import { FilteredRows } from '#features/ejecucion/filtered-rows';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { figureColumns, LedgerSums, MONEY_FILTERS } from './figures';
import { LinePaymentDialog } from './payment-dialog';

export function ConvocatoriaLedger({
  convocatoria: { id, status },
}: {
  convocatoria: ConvocatoriaDto;
}): ReactElement {
  const query = useGetLedger(id, FRESH);
  const isOpen = status !== 'archivada';
  return (
    <Loaded query={query}>
      {({ items, sums }) => (
        <div className="stack snug">
          <ListSummary
            title="El dinero, hoy"
            actions={
              sums.toPay > 0 && (
                <SheetButton
                  type="primary"
                  url={(role) => getExportTreasuryUrl(id, { role, format: 'xlsx' })}
                >
                  Hoja para tesorería
                </SheetButton>
              )
            }
          >
            <LedgerSums sums={sums} />
          </ListSummary>
          <FilteredRows
            rows={items}
            exported={
              <>
                {isOpen && (
                  <DialogAction label="Importar pagos">
                    <ImportDialog
                      nouns={['apunte', 'apuntes']}
                      pastes
                      send={(body) => importPayments(id, body)}
                    >
                      Cada fila lleva el número de registro, el código del centro, el importe y la
                      fecha. Puede llevar su referencia, y decir si es un pago o un reintegro. Vale
                      la hoja para tesorería, con sus fechas. Lo que ya está registrado no se
                      repite.
                    </ImportDialog>
                  </DialogAction>
                )}
                <SheetButton
                  type="link"
                  size="small"
                  url={(role) => getExportLedgerEntriesUrl(id, { role, format: 'xlsx' })}
                >
                  Todos los apuntes
                </SheetButton>
                <ExportLinks
                  list="ledger"
                  of="cuentas"
                  url={(options) => getExportLedgerUrl(id, options)}
                />
              </>
            }
            filters={MONEY_FILTERS}
            textOf={({ title, center, centerCode, registryNumber }) =>
              `${title} ${center} ${centerCode} ${registryNumber}`
            }
            rowKey={({ projectId, centerId }) => `${projectId}-${centerId}`}
            columns={[
              {
                title: 'Centro y proyecto',
                cell: (line) => (
                  <Ranked
                    title={line.center}
                    to={paths.project(line.projectId, 'ejecucion')}
                    details={[`N.º ${line.registryNumber} · ${line.title}`]}
                  />
                ),
              },
              ...figureColumns(items),
              isOpen &&
                actionColumn<LedgerLineDto>(
                  (line) =>
                    line.status !== 'concedido' && (
                      <DialogAction
                        size="small"
                        label="Registrar"
                        aria-label={`Registrar: ${line.center}, n.º ${line.registryNumber}`}
                      >
                        <LinePaymentDialog line={line} />
                      </DialogAction>
                    ),
                ),
            ]}
          />
        </div>
      )}
    </Loaded>
  );
}
