import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import type { ApiError } from '#api/api-error';
import type { GeneralExtensionDto, MovedTermsDto } from '#api/generated/api.schemas';
import { useExtendAllTerms } from '#api/generated/deadlines';
import { DayField } from '#components/day-input';
import { CountField } from '#components/decimal-input';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Panel } from '#components/panel';
import { counted } from '#lib/numbers';
import { usePortal } from '#lib/portal';
import { reloadPortal } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';

function summaryOf({
  calls: convocatorias,
  lateApplicants,
  subsanaciones,
  evaluations,
  resoluciones,
}: MovedTermsDto): string[] {
  return [
    convocatorias > 0 && counted(convocatorias, 'plazo de presentación', 'plazos de presentación'),
    lateApplicants > 0 &&
      counted(lateApplicants, 'autorización fuera de plazo', 'autorizaciones fuera de plazo'),
    subsanaciones > 0 && counted(subsanaciones, 'subsanación', 'subsanaciones'),
    evaluations > 0 && counted(evaluations, 'plazo de evaluación', 'plazos de evaluación'),
    resoluciones > 0 &&
      `${counted(resoluciones, 'plazo', 'plazos')} para vistos buenos, alegar, aceptar o justificar`,
  ].filter((line) => line !== false);
}

/** The terms are counted first, so that the administrador confirms knowing what will move. */
export function GeneralExtension(): ReactElement {
  const [open, setOpen] = useState(false);
  const [plan, setPlan] = useState<{ data: GeneralExtensionDto; moves: string[]; seen: string }>();
  const { announcement } = usePortal();
  const rehearse = useExtendAllTerms({ mutation: { meta: { keepsCache: true } } });
  const extend = useExtendAllTerms({ mutation: { onSuccess: reloadPortal } });

  const count = async (data: GeneralExtensionDto): Promise<void> => {
    // A dry run has no stamp to send yet, and the server does not ask for one.
    const moved = await rehearse.mutateAsync({
      data: { ...data, dryRun: true },
      params: { seen: '' },
    });
    setPlan({ data, moves: summaryOf(moved), seen: moved.stamp });
  };
  const confirm = async (data: GeneralExtensionDto, seen: string): Promise<void> => {
    await extend.mutateAsync({ data, params: { seen } }).catch(async (error: ApiError) => {
      if (error.isStale) await Promise.allSettled([count(data), reloadPortal()]);
      throw error;
    });
    setOpen(false);
    toastSuccess('Plazos ampliados');
  };

  return (
    <Panel
      title="Ampliación general"
      extra={<Button onClick={() => setOpen(true)}>Ampliar todos los plazos</Button>}
    >
      <p>
        Si una incidencia ha impedido usar el portal, puedes ampliar a la vez todos los plazos que
        estaban en curso, también los que terminaron durante ella.
      </p>
      {open && (
        <FormDialog<GeneralExtensionDto>
          title="Ampliar todos los plazos"
          submitLabel="Ver a qué afecta"
          staysOpen
          initialValues={{ workingDays: 1 }}
          onSubmit={count}
          onClose={() => setOpen(false)}
        >
          <div className="field-grid">
            <DayField name="since" label="Primer día de la incidencia" required="Elige el día." />
            <CountField
              name="workingDays"
              label="Días hábiles que se añaden"
              required="Escribe cuántos días."
            />
          </div>
          <Field
            name="notice"
            label="Aviso"
            extra="Qué ha pasado. Se publica en el portal durante dos semanas."
            required="Explica qué ha pasado."
          >
            <Input.TextArea rows={3} />
          </Field>
        </FormDialog>
      )}
      {plan && (
        <FormDialog
          title={`¿Añadir ${counted(plan.data.workingDays, 'día hábil', 'días hábiles')}?`}
          submitLabel="Ampliar y publicar el aviso"
          onSubmit={() => confirm(plan.data, plan.seen)}
          onClose={() => setPlan(undefined)}
        >
          <p>
            {plan.moves.length > 0
              ? 'No se puede deshacer. Se amplían:'
              : 'No hay ningún plazo que ampliar: solo se publicará el aviso.'}
          </p>
          {announcement && (
            <p className="quote prose">Ya hay una ampliación reciente: {announcement}</p>
          )}
          <ul className="plain-list">
            {plan.moves.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </FormDialog>
      )}
    </Panel>
  );
}
