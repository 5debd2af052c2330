import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { TemplateDto } from '#api/generated/api.schemas';
import { useGetStationery } from '#api/generated/official';
import { EntryLink } from '#components/action-button';
import { actionColumn, Rows } from '#components/data-table/rows';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { TablePanel, TwoLines } from '#components/panel';
import { Tag } from '#components/status-tag';
import { useStaffTrail } from '#features/convocatorias/convocatoria-trail';
import { SetUpPhases } from '#features/convocatorias/set-up-phases';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { LogosPanel, StationeryPanel, type StationeryProps } from './stationery-panels';
import { TemplateEditor } from './template-editor';

export default function DocumentsPage(): ReactElement {
  const id = useRouteId();
  const query = useGetStationery(id, FRESH);
  const trail = useStaffTrail(id, 'listas');
  const wanted = useSearchParams()[0].get('plantilla');
  return (
    <LoadedPage query={query}>
      {(stationery) => {
        const template = stationery.templates.find(({ key }) => key === wanted);
        return template ? (
          <Page
            key={template.key}
            title={template.title}
            trail={[...trail, ['Documentos oficiales', paths.documents(id)]]}
            lead={template.purpose}
          >
            <TemplateEditor convocatoriaId={id} template={template} edit={stationery.edit} />
          </Page>
        ) : (
          <Page
            title="Documentos oficiales"
            trail={trail}
            lead="Los cambios valen para los próximos documentos. Los ya publicados o notificados quedan como están."
          >
            <SetUpPhases convocatoriaId={id} />
            <StationeryPanel convocatoriaId={id} stationery={stationery} />
            <LogosPanel convocatoriaId={id} stationery={stationery} />
            <Templates convocatoriaId={id} stationery={stationery} />
          </Page>
        );
      }}
    </LoadedPage>
  );
}

function Templates({
  convocatoriaId,
  stationery: { templates, edit },
}: StationeryProps): ReactElement {
  return (
    <TablePanel title="Plantillas">
      <Rows
        rows={templates}
        rowKey={({ key }) => key}
        columns={[
          {
            title: 'Documento',
            cell: ({ title, purpose }) => (
              <TwoLines detail={purpose}>
                <strong>{title}</strong>
              </TwoLines>
            ),
          },
          {
            title: 'Texto',
            cell: ({ text, shipped }) =>
              text === shipped ? <Tag>El del portal</Tag> : <Tag tone="info">Propio</Tag>,
          },
          actionColumn<TemplateDto>(({ key, title }) => (
            <EntryLink
              to={paths.documents(convocatoriaId, key)}
              label={edit.allowed ? 'Editar' : 'Ver'}
              about={title}
            />
          )),
        ]}
      />
    </TablePanel>
  );
}
