import { Button, Form } from 'antd';
import { type ReactElement, useState } from 'react';
import type { EvaluatorLoadDto, LoadLimitsDto } from '#api/generated/api.schemas';
import { useSetLoadLimits } from '#api/generated/evaluations';
import { getExportEvaluatorsUrl } from '#api/generated/exports';
import { RowSearch } from '#components/data-table/row-search';
import { WholeRows } from '#components/data-table/whole-rows';
import { DecimalInput } from '#components/decimal-input';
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
  evaluators,
}: {
  convocatoriaId: number;
  evaluators: EvaluatorLoadDto[];
}): ReactElement {
  const [editedId, setEditedId] = useState<number>();
  const edited = evaluators.find(({ id }) => id === editedId);
  const setLimits = useSetLoadLimits();
  if (evaluators.length === 0)
    return (
      <EmptyState
        title="Aún no hay cuentas con rol de evaluador"
        hint="Invítalas desde Usuarios."
      />
    );

  return (
    <>
      <div className="table-tools end">
        <ExportLinks
          list="evaluators"
          of="cargas"
          url={(options) => getExportEvaluatorsUrl(convocatoriaId, options)}
        />
      </div>
      <RowSearch
        label="Buscar persona o centro"
        rows={evaluators}
        textOf={({ name, center }) => `${name} ${center ?? ''}`}
      >
        {(found) => (
          <WholeRows
            rows={found}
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
              {
                title: 'Acción',
                actions: true,
                cell: (evaluator) => (
                  <Button
                    aria-label={`Fijar la carga de ${evaluator.name}`}
                    onClick={() => setEditedId(evaluator.id)}
                  >
                    Fijar la carga
                  </Button>
                ),
              },
            ]}
          />
        )}
      </RowSearch>
      {edited && (
        <FormDialog<LoadLimitsDto>
          title={`Carga de ${edited.name}`}
          submitLabel="Guardar"
          initialValues={edited}
          onSubmit={(data) =>
            setLimits.mutateAsync({
              id: convocatoriaId,
              userId: edited.id,
              params: { seen: edited.stamp },
              data,
            })
          }
          onClose={() => setEditedId(undefined)}
        >
          <div className="field-grid">
            <Form.Item name="minLoad" label="Mínimo de proyectos">
              <DecimalInput decimals={0} />
            </Form.Item>
            <Form.Item name="maxLoad" label="Máximo de proyectos">
              <DecimalInput decimals={0} />
            </Form.Item>
          </div>
          <p>Ahora: {limitsOf(edited).toLowerCase()}.</p>
          <p className="muted">
            Déjalos vacíos para repartir a partes iguales. Con un máximo de 0 no participa en esta
            convocatoria. Cuenta desde la próxima propuesta.
          </p>
        </FormDialog>
      )}
    </>
  );
}
