import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { ProbeStepDto } from '#api/generated/api.schemas';
import { useGetStorage, useTestStorage } from '#api/generated/files';
import { Callout } from '#components/callout';
import { type Column, Rows } from '#components/data-table/rows';
import { Loaded } from '#components/loaded';
import { Facts, Panel, TablePanel, TwoLines } from '#components/panel';
import { Tag } from '#components/status-tag';
import { counted, formatFileSize, formatNumber } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { AntivirusPanel } from './antivirus-panel';
import { FileToolsPage } from './file-tools-page';

const LOW_BYTES = 1024 ** 3;

const COLUMNS: Column<ProbeStepDto>[] = [
  { title: 'Paso', cell: ({ label }) => <span className="row-title">{label}</span> },
  {
    title: 'Resultado',
    cell: ({ passed, problem }) => (
      <TwoLines detail={problem}>
        {passed === null ? (
          <Tag>Sin probar</Tag>
        ) : (
          <Tag tone={passed ? 'success' : 'error'}>{passed ? 'Correcto' : 'Falla'}</Tag>
        )}
      </TwoLines>
    ),
  },
  {
    title: 'Tiempo',
    align: 'right',
    cell: ({ milliseconds }) =>
      milliseconds !== null && <span className="figure">{formatNumber(milliseconds)} ms</span>,
  },
];

export default function StorageTestPage(): ReactElement {
  const storage = useGetStorage(FRESH);
  const { data: probe, isPending, mutate } = useTestStorage();
  return (
    <FileToolsPage
      title="Prueba del almacén"
      lead="Escribe un archivo de prueba, lo lee, lo compara y lo borra."
      actions={
        <Button type="primary" loading={isPending} onClick={() => mutate()}>
          Hacer la prueba
        </Button>
      }
    >
      <Loaded query={storage}>
        {({ kind, location, freeBytes, files, usedBytes, warning }) => (
          <Panel title="Dónde se guardan los archivos">
            {warning && <Callout type="warning">{warning}</Callout>}
            <Facts
              items={{
                Almacén: (
                  <TwoLines detail={location}>
                    {kind === 's3' ? 'Un servicio compatible con S3' : 'Una carpeta del servidor'}
                  </TwoLines>
                ),
                Subido: `${counted(files, 'archivo', 'archivos')}, ${formatFileSize(usedBytes)}`,
                'Espacio libre':
                  freeBytes === null ? 'El servicio no lo indica' : formatFileSize(freeBytes),
              }}
            />
            {freeBytes !== null && freeBytes < LOW_BYTES && (
              <Callout type="warning">
                Queda poco espacio. Sin él no se pueden subir archivos.
              </Callout>
            )}
          </Panel>
        )}
      </Loaded>
      {probe && (
        <>
          <Callout type={probe.passed ? 'success' : 'error'}>
            {probe.passed
              ? 'El almacén funciona'
              : 'El almacén falla: avisa a quien opera el portal'}
          </Callout>
          <TablePanel title={`Prueba con ${formatFileSize(probe.bytes)}`}>
            <Rows columns={COLUMNS} rows={probe.steps} rowKey={({ label }) => label} />
          </TablePanel>
        </>
      )}
      <AntivirusPanel />
    </FileToolsPage>
  );
}
