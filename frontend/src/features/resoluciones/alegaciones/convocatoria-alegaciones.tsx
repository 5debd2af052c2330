import type { ReactElement } from 'react';
import { useListAlegaciones } from '#api/generated/alegaciones';
import type { AlegacionDto } from '#api/generated/api.schemas';
import { getExportAlegacionesUrl } from '#api/generated/exports';
import { EntryLink } from '#components/action-button';
import { BigFigure } from '#components/big-figure';
import { RowSearch } from '#components/data-table/row-search';
import { actionColumn } from '#components/data-table/rows';
import { WholeRows } from '#components/data-table/whole-rows';
import { Deadline, Instant } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import { ExportLinks } from '#components/export/export-links';
import { ListSummary } from '#components/list-summary';
import { Loaded } from '#components/loaded';
import { Facts, TablePanel } from '#components/panel';
import { Ranked } from '#components/ranked';
import { StatusTag } from '#components/status-tag';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';

export function ConvocatoriaAlegaciones({
  convocatoriaId,
}: {
  convocatoriaId: number;
}): ReactElement {
  const query = useListAlegaciones(convocatoriaId, FRESH);
  return (
    <Loaded query={query}>
      {({ items, waived, silent, term }) => {
        const unanswered = items.filter(({ status }) => status === 'presentada').length;
        return (
          <div className="stack snug">
            <ListSummary
              title="Alegaciones presentadas"
              actions={
                items.length > 0 && (
                  <ExportLinks
                    list="alegaciones"
                    url={(options) => getExportAlegacionesUrl(convocatoriaId, options)}
                  />
                )
              }
            >
              <Facts
                items={{
                  'Por responder': <BigFigure>{`${unanswered} de ${items.length}`}</BigFigure>,
                  'Renuncian a alegar': <BigFigure>{waived}</BigFigure>,
                  'No han dicho nada': term && <BigFigure>{silent}</BigFigure>,
                  Plazo: term && <Deadline deadline={term} />,
                }}
              />
            </ListSummary>
            <TablePanel>
              {items.length === 0 ? (
                <EmptyState
                  title="No hay ninguna alegación"
                  hint={
                    term
                      ? 'La resolución se puede publicar, en Listas, cuando termina el plazo o todos renuncian a él.'
                      : undefined
                  }
                />
              ) : (
                <RowSearch
                  label="Buscar alegaciones"
                  rows={items}
                  textOf={({ project }) => `${project.registryNumber} ${project.title}`}
                >
                  {(found) => (
                    <WholeRows
                      dense
                      rows={found}
                      rowKey={({ id }) => id}
                      columns={[
                        {
                          title: 'Proyecto',
                          cell: ({ project }) => (
                            <Ranked
                              title={project.title}
                              details={[`N.º ${project.registryNumber}`]}
                            />
                          ),
                        },
                        {
                          title: 'Presentada',
                          cell: ({ sentAt }) => sentAt && <Instant at={sentAt} />,
                        },
                        {
                          title: 'Estado',
                          cell: ({ status }) => <StatusTag of="alegacion" status={status} />,
                        },
                        actionColumn<AlegacionDto>(({ project, actions }) => (
                          <EntryLink
                            to={paths.project(project.id, 'resultado')}
                            label={actions.answer?.allowed ? 'Responder' : 'Ver'}
                            about={project.title}
                          />
                        )),
                      ]}
                    />
                  )}
                </RowSearch>
              )}
            </TablePanel>
          </div>
        );
      }}
    </Loaded>
  );
}
