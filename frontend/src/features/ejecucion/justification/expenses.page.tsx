import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { useGetProject } from '#api/generated/proyectos';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { JustificationForm } from './justification-form';

export default function ExpensesPage(): ReactElement {
  const query = useGetProject(useRouteId(), FRESH);
  return (
    <LoadedPage query={query}>
      {({ id, title, status, workingCopy }) =>
        status === 'aceptado' && workingCopy ? (
          <Page
            title="Gastos del proyecto"
            trail={[
              ['Proyectos', paths.projects],
              [title, paths.project(id, 'ejecucion')],
            ]}
            lead="Anótalos según lleguen. Se guardan solos, pasan a la justificación, y hasta entonces solo los veis quienes lleváis el proyecto."
          >
            <JustificationForm projectId={id} onlyExpenses />
          </Page>
        ) : (
          <Navigate to={paths.project(id, 'justificacion')} replace />
        )
      }
    </LoadedPage>
  );
}
