import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { CallRecordDto } from '#api/generated/api.schemas';
import {
  getDownloadCallRecordUrl,
  useDiscardCallRecord,
  useListCallRecords,
  useStartCallRecord,
} from '#api/generated/files';
import { Callout } from '#components/callout';
import { ConvocatoriaChoice } from '#components/convocatoria-choice';
import { Instant } from '#components/deadline';
import { FormError } from '#components/form-error';
import { Loaded } from '#components/loaded';
import { Facts, Panel } from '#components/panel';
import { counted, formatFileSize } from '#lib/numbers';
import { useSession } from '#lib/session';
import { FileToolsPage } from './file-tools-page';
import { isUnderWay, JobProgress, WHILE_UNDER_WAY } from './job-progress';

export default function ExportPage(): ReactElement {
  const expedientes = useListCallRecords(WHILE_UNDER_WAY);
  const start = useStartCallRecord();
  return (
    <FileToolsPage
      title="Exportar Documentos"
      lead="El expediente completo de una convocatoria, en un archivo ZIP."
    >
      <Panel>
        <p>
          Lleva una carpeta por proyecto presentado, con su solicitud, sus adjuntos, sus
          justificantes, sus subsanaciones y sus evaluaciones; las listas publicadas; y un índice
          con la huella SHA-256 de cada archivo.
        </p>
        <ConvocatoriaChoice startsWith={(status) => status === 'resuelta'}>
          {(convocatoriaId) => (
            <div>
              <Button
                type="primary"
                loading={start.isPending}
                onClick={() => start.mutate({ data: { convocatoriaId } })}
              >
                Preparar el ZIP
              </Button>
            </div>
          )}
        </ConvocatoriaChoice>
        <FormError error={start.error} />
      </Panel>
      <Loaded query={expedientes}>
        {(all) =>
          all.map((expediente) => <Expediente key={expediente.id} expediente={expediente} />)
        }
      </Loaded>
    </FileToolsPage>
  );
}

function Expediente({ expediente }: { expediente: CallRecordDto }): ReactElement {
  const { id, convocatoria, result, failure, requestedAt, expiresAt } = expediente;
  const { role } = useSession();
  const discard = useDiscardCallRecord();
  const buttons = (
    <span className="row">
      {result && (
        <Button
          icon={<DownloadOutlined aria-hidden />}
          href={getDownloadCallRecordUrl(id, { role })}
          download
        >
          Descargar el ZIP
        </Button>
      )}
      <Button loading={discard.isPending} onClick={() => discard.mutate({ id })}>
        {isUnderWay(expediente) ? 'Cancelar' : 'Eliminar'}
      </Button>
    </span>
  );
  return (
    <Panel title={convocatoria.name} extra={buttons}>
      {isUnderWay(expediente) && <JobProgress job={expediente} steps="proyectos" />}
      {failure && (
        <Callout type="error" title="No se ha podido preparar">
          {failure}
        </Callout>
      )}
      <p role="status" className="visually-hidden">
        {result && 'El ZIP está listo.'}
      </p>
      {result && (
        <>
          <Facts
            items={{
              Contenido: `${counted(result.files, 'archivo', 'archivos')}, ${formatFileSize(result.size)}`,
              Pedido: <Instant at={requestedAt} />,
              'Se borra del portal': expiresAt && <Instant at={expiresAt} />,
            }}
          />
          <p className="muted small">
            Huella SHA-256 del ZIP: <span className="digest">{result.sha256}</span>
          </p>
          {result.problems.length > 0 && (
            <Callout
              type="warning"
              title="El expediente tiene incidencias, que también constan en su LEEME.txt"
            >
              <ul className="plain-list prose">
                {result.problems.map((problem) => (
                  <li key={problem}>{problem}</li>
                ))}
              </ul>
            </Callout>
          )}
        </>
      )}
    </Panel>
  );
}
