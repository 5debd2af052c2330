import type { ReactElement } from 'react';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { LinkButton } from '#components/action-button';
import { PageNotFound } from '#components/dead-ends';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { trailOf } from '#features/convocatorias/convocatoria-trail';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { ADMINS } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { useRouteId } from '#lib/use-route-id';
import { FormTrial } from './form-trial';

export default function PreviewPage(): ReactElement {
  const query = useGetConvocatoria(useRouteId('convocatoriaId'), FRESH);
  const id = useRouteId();
  const isAdmin = useActsAs(ADMINS);
  return (
    <LoadedPage query={query}>
      {(convocatoria) => {
        const type = convocatoria.projectTypes.find((candidate) => candidate.id === id);
        if (!type) return <PageNotFound reason="No se ha encontrado la modalidad." />;
        return (
          <Page
            title={`Vista previa: ${type.name}`}
            trail={trailOf(convocatoria, isAdmin ? undefined : paths.bases(convocatoria.id))}
            actions={
              convocatoria.actions.apply?.allowed && (
                <LinkButton to={paths.newProject(convocatoria.id)}>
                  Empezar la solicitud de verdad
                </LinkButton>
              )
            }
          >
            <FormTrial form={type.form} convocatoriaId={convocatoria.id} />
          </Page>
        );
      }}
    </LoadedPage>
  );
}
