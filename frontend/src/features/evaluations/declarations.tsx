import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import type { NamedDto } from '#api/generated/api.schemas';
import { useDeclareConflicts, useListDeclarations } from '#api/generated/evaluations';
import { useListCenters } from '#api/generated/master-records';
import { CenterSelect } from '#components/directory-selects';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { Panel, TwoLines } from '#components/panel';
import { FRESH, HOURLY } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';

/** An evaluator's declaration of conflicts, once for each call. */
export function Declarations(): ReactElement {
  const query = useListDeclarations(FRESH);
  const { data: centers } = useListCenters(HOURLY);
  const declare = useDeclareConflicts();
  const [declaring, setDeclaring] = useState<NamedDto>();

  const send = async (
    id: number,
    { centerIds, people }: { centerIds: number[]; people: string },
  ): Promise<void> => {
    await declare.mutateAsync({
      id,
      data: {
        centerIds,
        people: people
          .split('\n')
          .map((line) => line.trim())
          .filter(Boolean),
      },
    });
    toastSuccess('Declaración registrada');
  };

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
                {!declaredAt && (
                  <Button
                    aria-label={`Declarar: ${convocatoria.name}`}
                    onClick={() => setDeclaring(convocatoria)}
                  >
                    Declarar
                  </Button>
                )}
              </div>
            );
          })}
          {declaring && (
            <FormDialog<{ centerIds: number[]; people: string }>
              title={`Conflictos en «${declaring.name}»`}
              submitLabel="Declarar"
              initialValues={{ centerIds: [], people: '' }}
              onSubmit={(values) => send(declaring.id, values)}
              onClose={() => setDeclaring(undefined)}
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
                Se declara una sola vez. Si ya tienes asignado uno de esos proyectos y no lo has
                enviado, contará como abstención.
              </p>
            </FormDialog>
          )}
        </Panel>
      )}
    </Loaded>
  );
}
