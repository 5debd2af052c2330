import { type ReactElement, useState } from 'react';
import { getExportMeritsUrl, useListMerits, useValidateMeritsInBulk } from '#api/generated/merits';
import { MeritStatus, type ProjectMeritsDto } from '#api/generated/api.schemas';
import { ActionButton } from '#components/action-button';
import { DataTable } from '#components/data-table/data-table';
import { actionColumn } from '#components/data-table/rows';
import { useBulkSelection } from '#components/data-table/use-bulk-selection';
import { DialogAction } from '#components/dialog-action';
import { EmptyState } from '#components/empty-state';
import { FormDialog } from '#components/form-dialog';
import { OutOf } from '#components/merit-list';
import { StatusTag } from '#components/status-tag';
import { WriteToSelected } from '#features/conversations/circulars/write-to-selected';
import { ProjectName } from '#features/proyectos/project-name';
import { counted, formatNumber } from '#lib/numbers';
import { paths } from '#lib/paths';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';
import { ValidateDialog } from './validate-dialog';

type Row = ProjectMeritsDto & { id: number };

const STATES = [{ value: 'sin-validar', label: 'Sin validar' }];

/** The status of the first merit that needs a look stands for the project's. */
const statusOf = ({ items }: Row): MeritStatus =>
  items.find(({ status }) => status !== 'validado')?.status ?? 'validado';

/** Staff validate a call's merits here, one project after another or many at once. */
export function ConvocatoriaMerits({ convocatoriaId }: { convocatoriaId: number }): ReactElement {
  const state = useTableState();
  const pending = state.text('estado') === 'sin-validar' || undefined;
  const query = useListMerits<{ items: Row[]; total: number }>(
    convocatoriaId,
    { ...state.params, pending },
    {
      query: {
        ...TABLE_QUERY.query,
        select: (page) => ({
          ...page,
          items: page.items.map((one) => ({ ...one, id: one.project.id })),
        }),
      },
    },
  );
  const rows = query.data?.items ?? [];
  const { selection, ticked, onResult, report } = useBulkSelection<Row>(
    rows,
    ({ project }) => project.title,
  );
  const bulk = useValidateMeritsInBulk();
  const [openId, setOpenId] = useState<number>();
  const open = rows.find(({ id }) => id === openId);
  const next = rows
    .slice(rows.findIndex(({ id }) => id === openId) + 1)
    .find(({ validated, validate }) => !validated && validate?.allowed);

  const validateTicked = async (): Promise<void> => {
    const data = {
      projectIds: ticked.map(({ id }) => id),
      seen: Object.fromEntries(ticked.map(({ id, stamp }) => [id, stamp])),
    };
    onResult(await bulk.mutateAsync({ data }), 'Validados');
  };
  const actions = (
    <>
      <DialogAction label="Validar tal como están">
        <FormDialog
          title={`¿Validar los méritos de ${counted(ticked.length, 'proyecto', 'proyectos')}?`}
          submitLabel="Validar"
          onSubmit={validateTicked}
        >
          <p>
            Quedarán con los puntos que ves en la tabla. Hasta la resolución podrás corregir
            cualquiera, con su motivo.
          </p>
        </FormDialog>
      </DialogAction>
      <WriteToSelected to="projectIds" ids={ticked.map(({ id }) => id)} />
    </>
  );
  return (
    <>
      {report}
      {open && (
        <ValidateDialog
          key={open.id}
          merits={open}
          staysOpen
          submitLabel={next ? 'Validar y abrir el siguiente' : 'Validar'}
          onValidated={() => setOpenId(next?.id)}
          onClose={() => setOpenId(undefined)}
        />
      )}
      <DataTable
        exported={{
          list: 'merits',
          url: (params) => getExportMeritsUrl(convocatoriaId, { ...params, pending }),
        }}
        selection={rows.some(({ validate }) => validate) ? { ...selection, actions } : undefined}
        query={query}
        state={state}
        rowKey={({ id }) => id}
        searchLabel="Buscar proyecto o centro"
        filters={[{ name: 'estado', label: 'Estado', options: STATES }]}
        empty={
          <EmptyState
            title="Aún no hay méritos que validar"
            hint="Cada proyecto aparece aquí cuando se admite."
          />
        }
        columns={[
          {
            title: 'Proyecto',
            cell: ({ project, center }) => (
              <ProjectName
                project={project}
                detail={center}
                to={paths.project(project.id, 'meritos')}
              />
            ),
          },
          {
            title: 'Méritos',
            cell: ({ items }) =>
              items
                .map(
                  ({ title, points, reason }) =>
                    `${title}: ${formatNumber(points)}${reason ? ' (corregido)' : ''}`,
                )
                .join(' · '),
          },
          {
            title: 'Total',
            align: 'right',
            cell: ({ total, maxTotal }) => <OutOf points={total} max={maxTotal} />,
          },
          { title: 'Estado', cell: (row) => <StatusTag of="merit" status={statusOf(row)} /> },
          actionColumn<Row>(
            ({ id, project, validate, validated }) =>
              validate && (
                <ActionButton
                  action={validate}
                  size="small"
                  aria-label={`${validated ? 'Corregir' : 'Revisar'}: ${project.title}`}
                  onClick={() => setOpenId(id)}
                >
                  {validated ? 'Corregir' : 'Revisar'}
                </ActionButton>
              ),
          ),
        ]}
      />
    </>
  );
}
