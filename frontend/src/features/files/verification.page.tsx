import { SafetyOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type {
  FileFault,
  FileFindingDto,
  FileVerdictDto,
  FileVerificationDto,
} from '#api/generated/api.schemas';
import { useListFileVerifications, useStartFileVerification } from '#api/generated/files';
import { Callout } from '#components/callout';
import { type Column, Rows } from '#components/data-table/rows';
import { Instant } from '#components/deadline';
import { EmptyPanel } from '#components/empty-state';
import { FigureCards } from '#components/figure-cards';
import { Loaded } from '#components/loaded';
import { Panel, TablePanel, TwoLines } from '#components/panel';
import { Tag, type Tone } from '#components/status-tag';
import { counted, formatFileSize, formatNumber } from '#lib/numbers';
import { paths } from '#lib/paths';
import { FileToolsPage } from './file-tools-page';
import { isUnderWay, JobProgress, WHILE_UNDER_WAY } from './job-progress';

const FAULTS: Record<FileFault, [label: string, tone: Tone]> = {
  missing: ['Falta', 'error'],
  altered: ['Alterado', 'error'],
  orphaned: ['Huérfano', 'warning'],
};

const COLUMNS: Column<FileFindingDto>[] = [
  {
    title: 'Archivo',
    width: 340,
    cell: ({ name, key, project, convocatoria }) => (
      <span className="two-lines">
        {(name ?? project) && <span className="row-title">{name ?? 'Archivo sin presentar'}</span>}
        {project && (
          <Link to={paths.project(project.id)}>{project.name || 'Proyecto sin título'}</Link>
        )}
        {convocatoria && <Link to={paths.convocatoria(convocatoria.id)}>{convocatoria.name}</Link>}
        <span className="digest muted">{key}</span>
      </span>
    ),
  },
  {
    title: 'Hallazgo',
    cell: ({ fault, detail }) => (
      <TwoLines detail={detail}>
        <Tag tone={FAULTS[fault][1]}>{FAULTS[fault][0]}</Tag>
      </TwoLines>
    ),
  },
];

export default function VerificationPage(): ReactElement {
  const query = useListFileVerifications(WHILE_UNDER_WAY);
  const start = useStartFileVerification();
  const busy = start.isPending || query.data?.some(isUnderWay);
  return (
    <FileToolsPage
      title="Verificación de archivos"
      lead="Compara cada archivo del almacén con la huella que tenía al subirlo."
      actions={
        <Button type="primary" loading={busy} onClick={() => start.mutate()}>
          Verificar ahora
        </Button>
      }
    >
      <Loaded query={query}>
        {([last]) =>
          last ? (
            <Outcome run={last} />
          ) : (
            <EmptyPanel
              icon={<SafetyOutlined aria-hidden />}
              title="Aún no se han verificado"
              hint="Pulsa «Verificar ahora». Solo lee los archivos: no cambia ni borra ninguno."
            />
          )
        }
      </Loaded>
    </FileToolsPage>
  );
}

function Outcome({ run }: { run: FileVerificationDto }): ReactElement {
  const { result, failure, finishedAt } = run;
  if (failure)
    return (
      <Callout type="error" title="No se ha podido terminar">
        {failure}
      </Callout>
    );
  if (!result || !finishedAt)
    return (
      <Panel>
        <JobProgress job={run} steps="archivos" />
      </Panel>
    );
  const { checked, bytes, missing, altered, orphaned, findings } = result;
  const { advice, ...verdict } = verdictOf(result);
  const all = missing + altered + orphaned;
  return (
    <>
      <Callout {...verdict}>
        {advice} Verificado el <Instant at={finishedAt} withZone />.
      </Callout>
      <FigureCards
        cards={[
          { label: 'Comprobados', value: formatNumber(checked), detail: formatFileSize(bytes) },
          { label: 'Faltan', value: formatNumber(missing) },
          { label: 'Alterados', value: formatNumber(altered) },
          { label: 'Huérfanos', value: formatNumber(orphaned), detail: 'No son de ningún trámite' },
        ]}
      />
      {all > 0 && (
        <TablePanel
          title="Hallazgos"
          extra={
            all > findings.length && (
              <span className="muted">{`Se muestran ${formatNumber(findings.length)} de ${formatNumber(all)}`}</span>
            )
          }
        >
          <Rows columns={COLUMNS} rows={findings} rowKey={({ key }) => key} />
        </TablePanel>
      )}
    </>
  );
}

function verdictOf({ missing, altered, orphaned }: FileVerdictDto): {
  type: 'error' | 'warning' | 'success';
  title: string;
  advice?: string;
} {
  if (missing + altered > 0)
    return {
      type: 'error',
      title: counted(
        missing + altered,
        'archivo falta o se ha alterado',
        'archivos faltan o se han alterado',
      ),
      advice:
        'Pide a quien opera el portal que los recupere de una copia de seguridad, con el nombre que tienen en el almacén.',
    };
  if (orphaned > 0)
    return {
      type: 'warning',
      title: `Los archivos están intactos, pero ${orphaned === 1 ? 'sobra uno' : `sobran ${formatNumber(orphaned)}`}`,
    };
  return { type: 'success', title: 'Todos los archivos están intactos' };
}
