import type { ReactElement } from 'react';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { LinkButton } from '#components/action-button';
import { PageNotFound } from '#components/dead-ends';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { FRESH } from '#lib/query-client';
import { ADMINS } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { useRouteId } from '#lib/use-route-id';
import { FormTrial } from './form-trial';

export default function PreviewPage(): ReactElement {
  const query = useGetConvocatoria(useRouteId('callId'), FRESH);
  const id = useRouteId();
  const isAdmin = useActsAs(ADMINS);
  return (
    <LoadedPage query={query}>
      {(call) => {
        const type = call.projectTypes.find((candidate) => candidate.id === id);
        if (!type) return <PageNotFound reason="No se ha encontrado la modalidad." />;
        return (
          <Page
            title={`Vista previa: ${type.name}`}
            trail={[
              ['Convocatorias', '/convocatorias'],
              [call.title, isAdmin ? `/convocatorias/${call.id}` : `/convocatorias?ver=${call.id}`],
            ]}
            actions={
              call.actions.apply?.allowed && (
                <LinkButton to={`/proyectos/new?convocatoria=${call.id}`}>
                  Empezar la solicitud de verdad
                </LinkButton>
              )
            }
          >
            <FormTrial form={type.form} callId={call.id} />
          </Page>
        );
      }}
    </LoadedPage>
  );
}
