import type { ReactElement } from 'react';
import { useGetConvocatoria } from '../../api/generated/convocatorias';
import { LoadedPage } from '../../components/loaded';
import { Page } from '../../components/page';
import { StatusTag } from '../../components/status-tag';
import { UrlTabs } from '../../components/url-tabs';
import { FRESH } from '../../lib/query-client';
import { useRouteId } from '../../lib/use-route-id';
import { CloseCall } from '../convocatorias/close-call';
import { CallAssignment } from '../evaluations/assignment/call-assignment';
import { ProjectsTable } from '../proyectos/list/projects-table';
import { RequestCounts } from '../subsanaciones/request-counts';
import { SubsanacionesTable } from '../subsanaciones/subsanaciones-table';
import { Ranking } from './ranking';
import { ReviewQueue } from './review-queue';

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
            tabs={[
              {
                key: 'admision',
                label: 'Admisión',
                children: <ProjectsTable convocatoriaId={call.id} />,
              },
              {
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
              {
                key: 'evaluacion',
                label: 'Evaluación',
                children: <CallAssignment callId={call.id} />,
              },
              { key: 'clasificacion', label: 'Clasificación', children: <Ranking call={call} /> },
            ]}
          />
        </Page>
      )}
    </LoadedPage>
  );
}
