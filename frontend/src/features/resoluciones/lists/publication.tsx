import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { PublicationStepDto } from '#api/generated/api.schemas';
import { useGetPublication, useListLists } from '#api/generated/lists';
import { getExportFormalNoticesUrl } from '#api/generated/official';
import { EntryLink, LinkButton } from '#components/action-button';
import { Rows } from '#components/data-table/rows';
import { ExportLinks } from '#components/export/export-links';
import { Loaded } from '#components/loaded';
import { Panel, TablePanel, TwoLines } from '#components/panel';
import { ListLink } from '#features/convocatorias/list-links';
import { Unsettled } from '#features/resoluciones/unsettled';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { ListFiles } from './list-files';
import { LIST_KINDS } from './list-kinds';
import { ListPreview } from './list-preview';
import '#features/resoluciones/resoluciones.css';
import { AttestationState } from './attestation';

function labelOf({ kind, published, outdated, publish }: PublicationStepDto): string {
  if (published) return outdated && kind === 'definitiva' ? 'Actualizar' : 'Corregir';
  return publish.allowed ? 'Revisar y publicar' : 'Ver el borrador';
}

function stateOf({ kind, published, outdated }: PublicationStepDto): string {
  if (!published) return LIST_KINDS[kind].purpose;
  if (outdated && kind === 'provisional')
    return `Hay resultados que han empeorado desde la lista n.º ${published}. Corrígela, para que esos proyectos puedan alegar.`;
  return outdated
    ? `Las ayudas han cambiado desde la lista n.º ${published}, que es la que todos ven.`
    : `Publicada: es la n.º ${published}. Una corrección es otra lista, con su motivo.`;
}

export function Publication({ convocatoriaId }: { convocatoriaId: number }): ReactElement {
  const query = useGetPublication(convocatoriaId, FRESH);
  const { data: lists = [] } = useListLists(convocatoriaId, FRESH);
  const wanted = useSearchParams()[0].get('lista');
  const previewed = query.data?.steps.find(({ kind }) => kind === wanted);
  if (previewed) return <ListPreview convocatoriaId={convocatoriaId} step={previewed} />;

  return (
    <div className="stack">
      <Loaded query={query}>
        {({ steps, unsettled }) => {
          if (steps.length === 0) return null;
          const next = steps.findLast(
            ({ published, outdated, publish }) => (!published || outdated) && publish.allowed,
          );
          return (
            <>
              <Unsettled
                open={unsettled.length <= 5}
                projects={unsettled}
                effect="Aún no se pueden publicar puntuaciones"
              />
              <Panel
                title="Preparar una lista"
                extra={
                  <LinkButton to={paths.documents(convocatoriaId)}>Documentos oficiales</LinkButton>
                }
              >
                {steps.map((step) => {
                  const { kind, title, published, publish } = step;
                  const label = labelOf(step);
                  return (
                    <div key={kind} className="list-step row spread">
                      <span className="grows">
                        <TwoLines detail={stateOf(step)}>
                          <strong>{title}</strong>
                        </TwoLines>
                        {!published && publish.reason && <p className="small">{publish.reason}</p>}
                      </span>
                      <EntryLink
                        type={step === next ? 'primary' : 'default'}
                        to={`?vista=listas&lista=${kind}`}
                        label={label}
                        about={title}
                      />
                    </div>
                  );
                })}
              </Panel>
            </>
          );
        }}
      </Loaded>
      {lists.length > 0 && (
        <TablePanel
          title="Listas publicadas"
          extra={
            <span className="row">
              <span className="muted small">Notificaciones:</span>
              <ExportLinks
                of="notificaciones"
                url={(options) => getExportFormalNoticesUrl(convocatoriaId, options)}
              />
            </span>
          }
        >
          <Rows
            rows={lists}
            rowKey={({ number }) => number}
            columns={[
              {
                title: 'Lista',
                cell: (list) => <ListLink convocatoriaId={convocatoriaId} list={list} />,
              },
              {
                title: 'Firma',
                align: 'right',
                cell: (list) => <AttestationState convocatoriaId={convocatoriaId} list={list} />,
              },
              {
                title: 'Documentos',
                actions: true,
                width: 340,
                cell: (list) => <ListFiles convocatoriaId={convocatoriaId} list={list} />,
              },
            ]}
          />
        </TablePanel>
      )}
    </div>
  );
}
