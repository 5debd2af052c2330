import type { ReactElement } from 'react';
import type { ConvocatoriaStatus } from '#api/generated/api.schemas';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { StatusTag } from '#components/status-tag';
import { UrlTabs } from '#components/url-tabs';
import { hasResults, isResolved } from '#lib/call-stages';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { CloseCall } from '#features/convocatorias/close-call';
import { CallAssignment } from '#features/evaluations/assignment/call-assignment';
import { ProjectsTable } from '#features/proyectos/list/projects-table';
import { RequestCounts } from '#features/subsanaciones/request-counts';
import { SubsanacionesTable } from '#features/subsanaciones/subsanaciones-table';
import { CallAlegaciones } from './call-alegaciones';
import { CallAwards } from './call-awards';
import { CallHours } from './call-hours';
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
      {(call) => (
        <Page
          title={call.title}
          trail={[['Convocatorias', '/convocatorias']]}
          lead={
            <>
              <StatusTag of="convocatoria" status={call.status} /> Gestión de la convocatoria
            </>
          }
          actions={<CloseCall call={call} />}
        >
          <UrlTabs
            initial={FIRST_VIEWS[call.status]}
            tabs={[
              {
                key: 'admision',
                label: 'Admisión',
                children: <ProjectsTable convocatoriaId={call.id} />,
              },
              !isResolved(call.status) && {
                key: 'revision',
                label: 'Revisar uno a uno',
                children: <ReviewQueue convocatoriaId={call.id} />,
              },
              {
                key: 'subsanaciones',
                label: 'Subsanaciones',
                children: (
                  <div className="stack">
                    <RequestCounts convocatoriaId={call.id} />
                    <SubsanacionesTable convocatoriaId={call.id} />
                  </div>
                ),
              },
              !isResolved(call.status) && {
                key: 'evaluacion',
                label: 'Evaluación',
                children: <CallAssignment callId={call.id} />,
              },
              { key: 'clasificacion', label: 'Clasificación', children: <Ranking call={call} /> },
              { key: 'listas', label: 'Listas', children: <Publication callId={call.id} /> },
              (hasResults(call.status) || call.status === 'anulada') && {
                key: 'alegaciones',
                label: 'Alegaciones',
                children: <CallAlegaciones callId={call.id} />,
              },
              isResolved(call.status) && {
                key: 'ayudas',
                label: 'Ayudas',
                children: <CallAwards callId={call.id} />,
              },
              isResolved(call.status) && {
                key: 'horas',
                label: 'Horas',
                children: <CallHours callId={call.id} />,
              },
            ]}
          />
        </Page>
      )}
    </LoadedPage>
  );
}
