import type { ReactElement } from 'react';
import type { ConvocatoriaDto, ProgressDto } from '#api/generated/api.schemas';
import { useGetConvocatoria, useGetProgress } from '#api/generated/convocatorias';
import { LinkButton } from '#components/action-button';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { StatusTag } from '#components/status-tag';
import { CloseConvocatoria } from '#features/convocatorias/close-convocatoria';
import { hasResults } from '#lib/convocatoria-stages';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { GestionTabs } from './gestion-tabs';
import { NextInCall } from './next-in-call';

export default function GestionPage(): ReactElement {
  const id = useRouteId();
  const query = useGetConvocatoria(id, FRESH);
  const progressQuery = useGetProgress(id, FRESH);
  return (
    <LoadedPage query={query}>
      {(convocatoria) => (
        <LoadedPage query={progressQuery}>
          {(progress) => <Gestion key={id} convocatoria={convocatoria} progress={progress} />}
        </LoadedPage>
      )}
    </LoadedPage>
  );
}

interface Props {
  convocatoria: ConvocatoriaDto;
  progress: ProgressDto;
}

function Gestion({ convocatoria, progress }: Props): ReactElement {
  const { id, title, status } = convocatoria;
  return (
    <Page
      dense
      title={title}
      trail={[['Convocatorias', paths.convocatorias]]}
      lead={
        <>
          <StatusTag of="convocatoria" status={status} />
          <NextInCall convocatoria={convocatoria} progress={progress} />
        </>
      }
      actions={
        <>
          {hasResults(status) && <LinkButton to={paths.plan(id)}>Plan de ejecución</LinkButton>}
          <LinkButton to={paths.questions(id)}>Preguntas</LinkButton>
          <CloseConvocatoria convocatoria={convocatoria} />
        </>
      }
    >
      <GestionTabs convocatoria={convocatoria} progress={progress} />
    </Page>
  );
}
