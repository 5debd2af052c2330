import { CheckCircleFilled, ExclamationCircleOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import type { ConvocatoriaDto } from '#api/generated/api.schemas';
import {
  useDeleteConvocatoria,
  useGetConvocatoria,
  usePublishConvocatoria,
} from '#api/generated/convocatorias';
import { LinkButton } from '#components/action-button';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { Panel, TwoLines } from '#components/panel';
import { StatusTag } from '#components/status-tag';
import { BasesPanel } from '#features/convocatorias/bases-panel';
import { ConvocatoriaFacts } from '#features/convocatorias/convocatoria-facts';
import { ConvocatoriaLife, DuplicateConvocatoria } from '#features/convocatorias/convocatoria-life';
import { EditConvocatoriaDialog } from '#features/convocatorias/edit-convocatoria-dialog';
import { PublicityPanel } from '#features/convocatorias/publicity-panel';
import { SetUpPhases } from '#features/convocatorias/set-up-phases';
import { ProjectTypesPanel } from '#features/project-types/project-types-panel';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useLeavingFor } from '#lib/use-leaving-for';
import { useRouteId } from '#lib/use-route-id';
import '#features/convocatorias/convocatorias.css';

export default function ConvocatoriaPage(): ReactElement {
  const query = useGetConvocatoria(useRouteId(), FRESH);
  return (
    <LoadedPage query={query}>
      {(convocatoria) => <ConvocatoriaSetUp convocatoria={convocatoria} />}
    </LoadedPage>
  );
}

function ConvocatoriaSetUp({ convocatoria }: { convocatoria: ConvocatoriaDto }): ReactElement {
  const { id, status, actions } = convocatoria;
  const isDraft = status === 'borrador';
  const buttons = (
    <>
      <DuplicateConvocatoria convocatoria={convocatoria} />
      {!isDraft && (
        <LinkButton type="primary" to={paths.gestion(id)}>
          Gestionar
        </LinkButton>
      )}
    </>
  );
  return (
    <Page
      title={convocatoria.title}
      trail={[['Convocatorias', paths.convocatorias]]}
      lead={<StatusTag of="convocatoria" status={status} />}
      actions={buttons}
    >
      <SetUpPhases convocatoriaId={id} />
      <div className="convocatoria-layout">
        <div className="stack">
          <Panel
            title="Datos de la convocatoria"
            extra={
              <DialogAction action={actions.edit} label="Editar datos y bases">
                <EditConvocatoriaDialog convocatoria={convocatoria} />
              </DialogAction>
            }
          >
            <ConvocatoriaFacts convocatoria={convocatoria} />
          </Panel>
          <ProjectTypesPanel convocatoria={convocatoria} />
          <BasesPanel convocatoria={convocatoria} />
        </div>
        <div className="stack">
          {isDraft ? (
            <Checklist convocatoria={convocatoria} />
          ) : (
            <ConvocatoriaLife convocatoria={convocatoria} />
          )}
          <PublicityPanel convocatoria={convocatoria} />
        </div>
      </div>
    </Page>
  );
}

function Checklist({
  convocatoria: { id, checklist, actions, stamp, isPublic },
}: {
  convocatoria: ConvocatoriaDto;
}): ReactElement {
  const params = { seen: stamp };
  const publish = usePublishConvocatoria();
  const remove = useDeleteConvocatoria(useLeavingFor(paths.convocatorias));
  return (
    <Panel title="Antes de publicar">
      <ul className="bare-list checklist">
        {checklist.map(({ label, done, remedy }) => (
          <li key={label} data-done={done}>
            {done ? (
              <CheckCircleFilled aria-label="Hecho" />
            ) : (
              <ExclamationCircleOutlined aria-label="Pendiente" />
            )}
            <TwoLines detail={!done && remedy}>{label}</TwoLines>
          </li>
        ))}
      </ul>
      <ConfirmAction
        action={actions.publish}
        type="primary"
        label="Publicar"
        question="¿Publicar la convocatoria?"
        consequence={`${isPublic ? 'La verá cualquiera, en la página pública' : 'Todas las cuentas del portal la verán'}, y después su plazo solo se podrá ampliar o cerrar.`}
        done="Convocatoria publicada"
        onConfirm={() => publish.mutateAsync({ id, params })}
      />
      <ConfirmAction
        action={actions.delete}
        type="text"
        danger
        label="Eliminar el borrador"
        question="¿Eliminar esta convocatoria?"
        consequence="Se borrará con sus modalidades, y no se puede deshacer."
        done="Convocatoria eliminada"
        onConfirm={() => remove.mutateAsync({ id, params })}
      />
    </Panel>
  );
}
