import type { ReactElement } from 'react';
import type {
  AssignmentOverviewDto,
  EvaluatorLoadDto,
  LoadLimitsDto,
} from '#api/generated/api.schemas';
import { useSetLoadLimits } from '#api/generated/evaluations';
import { getExportEvaluatorsUrl } from '#api/generated/exports';
import { SearchRow } from '#components/data-table/row-search';
import { actionColumn, Rows } from '#components/data-table/rows';
import { type SearchedPaging, ServerPager } from '#components/data-table/server-page';
import { CountField } from '#components/decimal-input';
import { DialogAction } from '#components/dialog-action';
import { EmptyState } from '#components/empty-state';
import { ExportLinks } from '#components/export/export-links';
import { FormDialog } from '#components/form-dialog';
import { TwoLines } from '#components/panel';
import { Person } from '#components/person';
import { counted } from '#lib/numbers';

function limitsOf({ minLoad, maxLoad, isEvaluador, invited }: EvaluatorLoadDto): string {
  if (invited) return 'No entra hasta activar su cuenta';
  if (maxLoad === null) return isEvaluador ? 'A partes iguales' : 'Terceras lecturas';
  return maxLoad === 0 ? 'No participa' : `De ${minLoad} a ${maxLoad}`;
}

export function LoadsTable({
  convocatoriaId,
  overview: { evaluators, total, readers },
  paging,
}: {
  convocatoriaId: number;
  overview: AssignmentOverviewDto;
  paging: SearchedPaging;
}): ReactElement {
  if (readers.length === 0)
    return (
      <EmptyState
        title="Aún no hay cuentas con rol de evaluador"
        hint="Invítalas desde Usuarios."
      />
    );

  return (
    <>
      <div className="table-tools end">
        <SearchRow
          label="Buscar persona o centro"
          paging={paging}
          all={readers.length}
          found={total}
        />
        <ExportLinks
          list="evaluators"
          of="cargas"
          url={(options) => getExportEvaluatorsUrl(convocatoriaId, options)}
        />
      </div>
      {evaluators.length > 0 && (
        <Rows
          dense
          rows={evaluators}
          rowKey={({ id }) => id}
          columns={[
            {
              title: 'Persona',
              cell: ({ name, center }) => <Person name={name} detail={center} />,
            },
            {
              title: 'Carga',
              cell: (evaluator) => (
                <TwoLines detail={limitsOf(evaluator)}>
                  {counted(evaluator.load, 'proyecto', 'proyectos')}
                </TwoLines>
              ),
            },
            {
              title: 'Enviadas',
              cell: ({ sent, load }) =>
                load > 0 && (
                  <span className="figure">
                    {sent} de {load}
                  </span>
                ),
            },
            {
              title: 'Conflictos',
              cell: ({ conflicts, declared }) => (
                <TwoLines detail={declared ? 'Ha declarado los suyos' : 'Sin declaración'}>
                  {counted(conflicts, 'proyecto', 'proyectos')}
                </TwoLines>
              ),
            },
            actionColumn<EvaluatorLoadDto>((evaluator) => (
              <SetLimits convocatoriaId={convocatoriaId} evaluator={evaluator} />
            )),
          ]}
        />
      )}
      <ServerPager paging={paging} total={total} />
    </>
  );
}

function SetLimits({
  convocatoriaId: id,
  evaluator,
}: {
  convocatoriaId: number;
  evaluator: EvaluatorLoadDto;
}): ReactElement {
  const { id: userId, name, stamp: seen } = evaluator;
  const setLimits = useSetLoadLimits();
  return (
    <DialogAction label="Fijar la carga" aria-label={`Fijar la carga de ${name}`}>
      <FormDialog<LoadLimitsDto>
        title={`Carga de ${name}`}
        submitLabel="Guardar"
        initialValues={evaluator}
        onSubmit={(data) => setLimits.mutateAsync({ id, userId, params: { seen }, data })}
      >
        <div className="field-grid">
          <CountField name="minLoad" label="Mínimo de proyectos" />
          <CountField name="maxLoad" label="Máximo de proyectos" />
        </div>
        <p>Ahora: {limitsOf(evaluator).toLowerCase()}.</p>
        <p className="muted">
          Déjalos vacíos para repartir a partes iguales. Con un máximo de 0 no participa en esta
          convocatoria. Cuenta desde la próxima propuesta.
        </p>
      </FormDialog>
    </DialogAction>
  );
}
