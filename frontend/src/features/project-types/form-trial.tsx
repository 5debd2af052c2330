import type { ReactElement } from 'react';
import type { FormDto } from '#api/generated/api.schemas';
import { Callout } from '#components/callout';
import { FormError } from '#components/form-error';
import { Panel } from '#components/panel';
import { FormSteps } from '#forms/steps/form-steps';
import { useTrial } from '#forms/use-trial';

/** The whole form as a teacher gets it, with real validation, storing nothing. */
export function FormTrial({
  form,
  convocatoriaId,
}: {
  form: FormDto;
  convocatoriaId?: number;
}): ReactElement {
  const sheet = useTrial(form, convocatoriaId);
  const verdict =
    sheet.problems.length === 0
      ? 'Con estas respuestas, la solicitud se podría presentar.'
      : 'Con estas respuestas, la solicitud aún no se podría presentar.';
  return (
    <>
      <Callout type="info">
        Es una prueba: nada de lo que escribas aquí se guarda ni se presenta.
      </Callout>
      <FormSteps
        sheet={sheet}
        above={<FormError error={sheet.error} />}
        ending={() =>
          sheet.content && (
            <Panel title="Fin de la prueba">
              <p>{verdict}</p>
            </Panel>
          )
        }
      />
    </>
  );
}
