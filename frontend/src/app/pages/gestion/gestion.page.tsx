import type { ReactElement } from 'react';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { ProjectsTable } from '#app/pages/proyectos/projects-table';
import { LinkButton } from '#components/action-button';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { StatusTag } from '#components/status-tag';
import { UrlTabs } from '#components/url-tabs';
import { CloseConvocatoria } from '#features/convocatorias/close-convocatoria';
import { ConvocatoriaExecution } from '#features/ejecucion/convocatoria-execution';
import { ConvocatoriaHours } from '#features/ejecucion/convocatoria-hours';
import { ConvocatoriaLedger } from '#features/ejecucion/money/convocatoria-ledger';
import { ConvocatoriaEndorsements } from '#features/endorsements/endorsement-tables';
import { ConvocatoriaAssignment } from '#features/evaluations/assignment/convocatoria-assignment';
import { ConvocatoriaMerits } from '#features/merits/convocatoria-merits';
import { BankCards } from '#features/network/bank-cards';
import { ConvocatoriaAlegaciones } from '#features/resoluciones/alegaciones/convocatoria-alegaciones';
import { Publication } from '#features/resoluciones/lists/publication';
import { Ranking } from '#features/resoluciones/ranking/ranking';
import { ReviewQueue } from '#features/subsanaciones/review-queue';
import { SubsanacionCounts } from '#features/subsanaciones/subsanacion-counts';
import { SubsanacionesTable } from '#features/subsanaciones/subsanaciones-table';
import { hasResults, isResolved } from '#lib/convocatoria-stages';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { ConvocatoriaAwards } from './convocatoria-awards';

/** A step of the procedure shows its work on a whole convocatoria by adding a tab here. */
export default function GestionPage(): ReactElement {
  const query = useGetConvocatoria(useRouteId(), FRESH);
  return (
    <LoadedPage query={query}>
      {(convocatoria) => (
        <Page
          title={convocatoria.title}
          trail={[['Convocatorias', paths.convocatorias]]}
          lead={
            <>
              <StatusTag of="convocatoria" status={convocatoria.status} /> Gestión de la
              convocatoria
            </>
          }
          actions={
            <>
              {hasResults(convocatoria.status) && (
                <LinkButton to={paths.plan(convocatoria.id)}>Plan de ejecución</LinkButton>
              )}
              <LinkButton to={paths.questions(convocatoria.id)}>Preguntas</LinkButton>
              <CloseConvocatoria convocatoria={convocatoria} />
            </>
          }
        >
          <UrlTabs
            tabs={[
              {
                key: 'admision',
                label: 'Admisión',
                children: <ProjectsTable convocatoriaId={convocatoria.id} />,
              },
              convocatoria.projectTypes.some(({ form }) => form.endorsements) && {
                key: 'vistos-buenos',
                label: 'Vistos buenos',
                children: <ConvocatoriaEndorsements convocatoriaId={convocatoria.id} />,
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
              convocatoria.projectTypes.some(({ rubric }) => rubric?.merits) && {
                key: 'meritos',
                label: 'Méritos',
                children: <ConvocatoriaMerits convocatoriaId={convocatoria.id} />,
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
                opens: convocatoria.status === 'archivada',
                children: <Publication convocatoriaId={convocatoria.id} />,
              },
              (hasResults(convocatoria.status) || convocatoria.status === 'anulada') && {
                key: 'alegaciones',
                label: 'Alegaciones',
                opens: convocatoria.status === 'provisional',
                children: <ConvocatoriaAlegaciones convocatoriaId={convocatoria.id} />,
              },
              isResolved(convocatoria.status) && {
                key: 'ayudas',
                label: 'Ayudas',
                opens: convocatoria.status === 'resuelta',
                children: <ConvocatoriaAwards convocatoriaId={convocatoria.id} />,
              },
              isResolved(convocatoria.status) && {
                key: 'ejecucion',
                label: 'Ejecución',
                children: <ConvocatoriaExecution convocatoriaId={convocatoria.id} />,
              },
              isResolved(convocatoria.status) &&
                convocatoria.followsPayments && {
                  key: 'pagos',
                  label: 'Pagos',
                  children: <ConvocatoriaLedger convocatoria={convocatoria} />,
                },
              isResolved(convocatoria.status) && {
                key: 'horas',
                label: 'Horas',
                children: <ConvocatoriaHours convocatoriaId={convocatoria.id} />,
              },
              isResolved(convocatoria.status) &&
                convocatoria.hasBank && {
                  key: 'banco',
                  label: 'Banco',
                  children: <BankCards convocatoriaId={convocatoria.id} />,
                },
            ]}
          />
        </Page>
      )}
    </LoadedPage>
  );
}
