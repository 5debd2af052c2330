import type { ReactElement } from 'react';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { trailOf } from '#features/convocatorias/convocatoria-trail';
import { SetUpPhases } from '#features/convocatorias/set-up-phases';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { ProjectTypesPanel } from './project-types-panel';

export default function ProjectTypesPage(): ReactElement {
  const query = useGetConvocatoria(useRouteId('convocatoriaId'), FRESH);
  return (
    <LoadedPage query={query}>
      {(convocatoria) => (
        <Page title="Modalidades de la convocatoria" trail={trailOf(convocatoria)}>
          <SetUpPhases convocatoriaId={convocatoria.id} />
          <ProjectTypesPanel convocatoria={convocatoria} />
        </Page>
      )}
    </LoadedPage>
  );
}
