import type { ReactElement } from 'react';
import type { ConvocatoriaStatus } from '#api/generated/api.schemas';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { StatusTag } from '#components/status-tag';
import { UrlTabs } from '#components/url-tabs';
import { hasResults, isResolved } from '#lib/convocatoria-stages';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { CloseConvocatoria } from '#features/convocatorias/close-convocatoria';
import { ConvocatoriaAssignment } from '#features/evaluations/assignment/convocatoria-assignment';
import { ProjectsTable } from '#features/proyectos/list/projects-table';
import { SubsanacionCounts } from '#features/subsanaciones/subsanacion-counts';
import { SubsanacionesTable } from '#features/subsanaciones/subsanaciones-table';
import { ConvocatoriaAlegaciones } from './convocatoria-alegaciones';
import { ConvocatoriaAwards } from './convocatoria-awards';
import { ConvocatoriaHours } from './convocatoria-hours';
import { Publication } from './publication';
import { Ranking } from './ranking/ranking';
import { ReviewQueue } from './review-queue';

const FIRST_VIEWS: Partial<Record<ConvocatoriaStatus, string>> = {
  provisional: 'alegaciones',
  resuelta: 'ayudas',
  archivada: 'listas',
};

export default function GestionPage(): ReactElement {
  const query = useGetConvocatoria(useRouteId(), FRESH);
  return (
    <LoadedPage query={query}>
      {(convocatoria) => (
        <Page
          title={convocatoria.title}
          trail={[['Convocatorias', '/convocatorias']]}
          lead={
            <>
              <StatusTag of="convocatoria" status={convocatoria.status} /> Gestión de la
              convocatoria
            </>
          }
          actions={<CloseConvocatoria convocatoria={convocatoria} />}
        >
          <UrlTabs
            initial={FIRST_VIEWS[convocatoria.status]}
            tabs={[
              {
                key: 'admision',
                label: 'Admisión',
                children: <ProjectsTable convocatoriaId={convocatoria.id} />,
              },
              !isResolved(convocatoria.status) && {
                key: 'revision',
                label: 'Revisar uno a uno',
                children: <ReviewQueue convocatoriaId={convocatoria.id} />,
              },
              {
                key: 'subsanaciones',
                label: 'Subsanaciones',
                children: (
                  <div className="stack">
                    <SubsanacionCounts convocatoriaId={convocatoria.id} />
                    <SubsanacionesTable convocatoriaId={convocatoria.id} />
                  </div>
                ),
              },
              !isResolved(convocatoria.status) && {
                key: 'evaluacion',
                label: 'Evaluación',
                children: <ConvocatoriaAssignment convocatoriaId={convocatoria.id} />,
              },
              {
                key: 'clasificacion',
                label: 'Clasificación',
                children: <Ranking convocatoria={convocatoria} />,
              },
              {
                key: 'listas',
                label: 'Listas',
                children: <Publication convocatoriaId={convocatoria.id} />,
              },
              (hasResults(convocatoria.status) || convocatoria.status === 'anulada') && {
                key: 'alegaciones',
                label: 'Alegaciones',
                children: <ConvocatoriaAlegaciones convocatoriaId={convocatoria.id} />,
              },
              isResolved(convocatoria.status) && {
                key: 'ayudas',
                label: 'Ayudas',
                children: <ConvocatoriaAwards convocatoriaId={convocatoria.id} />,
              },
              isResolved(convocatoria.status) && {
                key: 'horas',
                label: 'Horas',
                children: <ConvocatoriaHours convocatoriaId={convocatoria.id} />,
              },
            ]}
          />
        </Page>
      )}
    </LoadedPage>
  );
}
