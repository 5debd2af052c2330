import { Input } from 'antd';
import type { ReactElement } from 'react';
import type { NamedDto } from '#api/generated/api.schemas';
import { useDeclareConflicts, useListDeclarations } from '#api/generated/evaluations';
import { useListCenters } from '#api/generated/master-records';
import { ALLOWED } from '#components/action-button';
import { DialogAction } from '#components/dialog-action';
import { CenterSelect } from '#components/directory-selects';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { Panel, TwoLines } from '#components/panel';
import { FRESH, HOURLY } from '#lib/query-client';

/** An evaluator's declaration of conflicts, once for each call. */
export function Declarations(): ReactElement {
  const query = useListDeclarations(FRESH);
  const { data: centers } = useListCenters(HOURLY);

  return (
    <Loaded query={query}>
      {(declarations) => (
        <Panel>
          <p className="muted">
            Tu centro ya cuenta como conflicto. Declara otros centros o personas cuyos proyectos no
            debes evaluar, y no se te asignarán.
          </p>
          {declarations.length === 0 && <p>No hay ninguna convocatoria pendiente de evaluar.</p>}
          {declarations.map(({ convocatoria, declaredAt, centerIds, people }) => {
            const declared =
              [
                ...centerIds.map(
                  (id) => centers?.find((center) => center.id === id)?.name ?? 'Un centro',
                ),
                ...people,
              ].join(', ') || 'ningún conflicto';
            return (
              <div key={convocatoria.id} className="quote row spread">
                <TwoLines detail={declaredAt ? `Has declarado: ${declared}.` : 'Sin declarar'}>
                  <strong>{convocatoria.name}</strong>
                </TwoLines>
                <DialogAction
                  action={declaredAt ? undefined : ALLOWED}
                  label="Declarar"
                  aria-label={`Declarar: ${convocatoria.name}`}
                >
                  <DeclareDialog convocatoria={convocatoria} />
                </DialogAction>
              </div>
            );
          })}
        </Panel>
      )}
    </Loaded>
  );
}

function DeclareDialog({ convocatoria: { id, name } }: { convocatoria: NamedDto }): ReactElement {
  const declare = useDeclareConflicts();
  const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);
  return (
    <FormDialog<{ centerIds: number[]; people: string }>
      title={`Conflictos en «${name}»`}
      submitLabel="Declarar"
      initialValues={{ centerIds: [], people: '' }}
      onSubmit={({ centerIds, people }) =>
        declare.mutateAsync({ id, data: { centerIds, people: linesOf(people) } })
      }
      done="Declaración registrada"
    >
      <Field name="centerIds" label="Centros">
        <CenterSelect mode="multiple" />
      </Field>
      <Field
        name="people"
        label="Personas"
        extra="Una por línea: su nombre y apellidos completos, o su correo."
      >
        <Input.TextArea rows={3} />
      </Field>
      <p className="muted">
        Se declara una sola vez. Si ya tienes asignado uno de esos proyectos y no lo has enviado,
        contará como abstención.
      </p>
    </FormDialog>
  );
}
