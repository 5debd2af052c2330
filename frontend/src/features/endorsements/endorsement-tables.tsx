import type { ReactElement } from 'react';
import {
  getExportEndorsementsUrl,
  useListEndorsements,
  useListProjectEndorsements,
} from '#api/generated/endorsements';
import { type EndorsementDto, EndorsementStatus } from '#api/generated/api.schemas';
import { DataTable } from '#components/data-table/data-table';
import { actionColumn, type Column, Rows } from '#components/data-table/rows';
import { Deadline } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import { Loaded } from '#components/loaded';
import { TablePanel, TwoLines } from '#components/panel';
import { statusOptions } from '#components/status-tag';
import { useWritingSelection } from '#features/conversations/circulars/write-to-selected';
import { ProjectName } from '#features/proyectos/project-name';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useActsAs } from '#lib/session';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';
import { EndorsementActions } from './endorsement-actions';
import { EndorsementState } from './endorsement-state';

const PARTY: Column<EndorsementDto> = {
  title: 'A quién se pide',
  cell: ({ name, role, email }) => (
    <TwoLines detail={<span className="prose">{[role, email].filter(Boolean).join(' · ')}</span>}>
      <span className="row-title">{name}</span>
    </TwoLines>
  ),
};
const STATE: Column<EndorsementDto> = {
  title: 'Estado',
  cell: (row) => <EndorsementState endorsement={row} />,
};
const ACTIONS = actionColumn<EndorsementDto>(
  (row) => Object.keys(row.actions).length > 0 && <EndorsementActions endorsement={row} />,
);

const isRefused = ({ status }: EndorsementDto): boolean => status === 'denegado';
const AFTER_A_REFUSAL =
  'Si quien ha dicho que no cambia de parecer, pide a la coordinación, en «Mensajes», que se lo pregunte de nuevo. Para seguir sin su participación, modifica la solicitud o, si ya no es posible, pide una subsanación.';

/** Who has answered for one project, for its authors and for staff. */
export function ProjectEndorsements({ projectId }: { projectId: number }): ReactElement {
  const query = useListProjectEndorsements(projectId, FRESH);
  const isAuthor = useActsAs(['presentador']);
  return (
    <Loaded query={query}>
      {(endorsements) => {
        const given = endorsements.filter(
          ({ status }) => status === 'concedido' || status === 'dispensado',
        );
        const [term] = endorsements
          .flatMap((one) => one.term ?? [])
          .sort((a, b) => a.at.localeCompare(b.at));
        return (
          <TablePanel
            title={`Vistos buenos: ${given.length} de ${endorsements.length}`}
            extra={term && <Deadline deadline={term} />}
          >
            {given.length < endorsements.length && (
              <p className="panel-heading muted">
                El proyecto no se admite mientras falte el de un centro o una empresa. Quien no
                acepta estar en el equipo no cuenta para sus mínimos, ni recibe horas ni
                certificado.
                {isAuthor && endorsements.some(isRefused) && ` ${AFTER_A_REFUSAL}`}
              </p>
            )}
            <Rows
              columns={[PARTY, STATE, ACTIONS]}
              rows={endorsements}
              rowKey={({ target }) => target}
            />
          </TablePanel>
        );
      }}
    </Loaded>
  );
}

/** All of a call's, for staff. */
export function ConvocatoriaEndorsements({
  convocatoriaId,
}: {
  convocatoriaId: number;
}): ReactElement {
  const state = useTableState();
  const filters = { convocatoriaId, status: state.text('status') as EndorsementStatus | undefined };
  const query = useListEndorsements({ ...state.params, ...filters }, TABLE_QUERY);
  const selection = useWritingSelection<EndorsementDto>(({ project }) => project);
  return (
    <DataTable
      selection={selection}
      exported={{
        list: 'endorsements',
        url: (params) => getExportEndorsementsUrl({ ...params, ...filters }),
      }}
      query={query}
      state={state}
      rowKey={({ id }) => id}
      searchLabel="Buscar por proyecto o por nombre"
      filters={[{ name: 'status', label: 'Estado', options: statusOptions('endorsement') }]}
      empty={
        <EmptyState
          title="Aún no se ha pedido ningún visto bueno"
          hint="Se piden al presentarse cada proyecto."
        />
      }
      columns={[
        {
          title: 'Proyecto',
          cell: ({ project }) => (
            <ProjectName project={project} to={paths.project(project.id, 'vistos-buenos')} />
          ),
        },
        PARTY,
        STATE,
        ACTIONS,
      ]}
    />
  );
}
