import type { ReactElement } from 'react';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { ProjectTypesPanel } from './project-types-panel';

export default function ProjectTypesPage(): ReactElement {
  const query = useGetConvocatoria(useRouteId('convocatoriaId'), FRESH);
  return (
    <LoadedPage query={query}>
      {(convocatoria) => (
        <Page
          narrow
          title="Modalidades de la convocatoria"
          trail={[
            ['Convocatorias', paths.convocatorias],
            [convocatoria.title, paths.convocatoria(convocatoria.id)],
          ]}
        >
          <ProjectTypesPanel convocatoria={convocatoria} />
        </Page>
      )}
    </LoadedPage>
  );
}
