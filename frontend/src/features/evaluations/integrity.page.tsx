import { CheckCircleOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { FindingDto, FindingKind } from '#api/generated/api.schemas';
import { useCheckIntegrity } from '#api/generated/evaluations';
import { getExportIntegrityUrl } from '#api/generated/exports';
import { LinkButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { ConvocatoriaChoice } from '#components/convocatoria-choice';
import { SearchRow } from '#components/data-table/row-search';
import { actionColumn, Rows } from '#components/data-table/rows';
import { ServerPager, useServerPage } from '#components/data-table/server-page';
import { WholeRows } from '#components/data-table/whole-rows';
import { EmptyState } from '#components/empty-state';
import { ExportLinks } from '#components/export/export-links';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { Panel, TwoLines } from '#components/panel';
import { Person } from '#components/person';
import { Tag, type Tone } from '#components/status-tag';
import { ProjectName } from '#features/proyectos/project-name';
import { counted, formatNumber } from '#lib/numbers';
import { paths } from '#lib/paths';
import { PAGE_SIZE, TABLE_QUERY } from '#lib/use-table-state';

const KINDS: Record<FindingKind, { label: string; tone: Tone; mend: string }> = {
  seal: { label: 'Sello roto', tone: 'error', mend: 'Reabrir o anular' },
  total: { label: 'Total alterado', tone: 'error', mend: 'Reabrir o anular' },
  history: { label: 'Borrada o repuesta', tone: 'error', mend: 'Ver las lecturas' },
  conflict: { label: 'Conflicto', tone: 'error', mend: 'Ver la evaluación' },
  missing: { label: 'Faltan lecturas', tone: 'warning', mend: 'Asignar o dispensar' },
  discrepancy: { label: 'Tercera lectura', tone: 'warning', mend: 'Ver las lecturas' },
  outdated: { label: 'Versión anterior', tone: 'warning', mend: 'Ver el cambio' },
};

export default function IntegrityPage(): ReactElement {
  return (
    <Page
      dense
      title="Integridad de las evaluaciones"
      trail={[['Evaluaciones', paths.evaluations]]}
      lead="Recalcula los totales y los sellos, y busca lo que impediría defender el resultado."
    >
      <ConvocatoriaChoice>
        {(convocatoriaId) => <Report convocatoriaId={convocatoriaId} />}
      </ConvocatoriaChoice>
    </Page>
  );
}

function leaning(offset: number): string {
  return offset === 0
    ? 'Igual que el resto'
    : `${formatNumber(Math.abs(offset))} % ${offset < 0 ? 'por debajo' : 'por encima'}`;
}

function Report({ convocatoriaId }: { convocatoriaId: number }): ReactElement {
  const paging = useServerPage(PAGE_SIZE);
  const query = useCheckIntegrity(convocatoriaId, paging.params, TABLE_QUERY);

  return (
    <Loaded query={query}>
      {({ checked, findings, total, found, altered, severity }) => {
        const verdict =
          altered > 0
            ? `${counted(altered, 'no coincide', 'no coinciden')} con lo que se envió.`
            : 'Ninguna se ha alterado.';
        const again = (
          <Button loading={query.isFetching} onClick={() => void query.refetch()}>
            Comprobar de nuevo
          </Button>
        );
        return (
          <>
            <Callout type={altered > 0 ? 'error' : 'success'}>
              <div className="row spread">
                {counted(checked, 'evaluación comprobada', 'evaluaciones comprobadas')}. {verdict}
                {again}
              </div>
            </Callout>
            <section className="panel flush data-table" aria-label="Hallazgos">
              {found > 0 && (
                <div className="table-tools end">
                  <SearchRow
                    label="Buscar proyecto o hallazgo"
                    paging={paging}
                    all={found}
                    found={total}
                  />
                  <ExportLinks
                    list="integrity"
                    url={(options) => getExportIntegrityUrl(convocatoriaId, options)}
                  />
                </div>
              )}
              {found === 0 && (
                <EmptyState
                  icon={<CheckCircleOutlined aria-hidden />}
                  title="No hay nada que arreglar"
                />
              )}
              {findings.length > 0 && (
                <Rows
                  dense
                  rows={findings}
                  rowKey={({ kind, project, message }) => `${kind}/${project.id}/${message}`}
                  columns={[
                    { title: 'Proyecto', cell: ({ project }) => <ProjectName project={project} /> },
                    {
                      title: 'Hallazgo',
                      cell: ({ kind, message }) => (
                        <TwoLines detail={message}>
                          <Tag tone={KINDS[kind].tone}>{KINDS[kind].label}</Tag>
                        </TwoLines>
                      ),
                    },
                    actionColumn<FindingDto>(({ kind, project, evaluationId }) => (
                      <LinkButton
                        to={
                          evaluationId
                            ? paths.evaluation(evaluationId)
                            : paths.project(project.id, 'evaluaciones')
                        }
                      >
                        {KINDS[kind].mend}
                      </LinkButton>
                    )),
                  ]}
                />
              )}
              <ServerPager paging={paging} total={total} />
            </section>
            {severity.length > 0 && (
              <Panel title="Severidad de cada persona">
                <p className="muted">
                  Cuánto se aparta, de media, de quienes leyeron los mismos proyectos, sobre el
                  máximo de la rúbrica. Solo informa: no cambia ninguna puntuación.
                </p>
                <div className="data-table">
                  <WholeRows
                    rows={severity}
                    rowKey={({ id }) => id}
                    columns={[
                      { title: 'Persona', cell: ({ name }) => <Person name={name} /> },
                      {
                        title: 'Lecturas comparadas',
                        align: 'right',
                        cell: ({ readings }) => readings,
                      },
                      {
                        title: 'Frente al resto',
                        align: 'right',
                        cell: ({ offset }) => leaning(offset),
                      },
                    ]}
                  />
                </div>
              </Panel>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
