import type { ReactElement } from 'react';
import type { AskExtensionDto, ExtensionStatus, SubsanacionDto } from '#api/generated/api.schemas';
import { useAskExtension, useDecideExtension } from '#api/generated/subsanaciones';
import { Callout } from '#components/callout';
import { ConfirmAction } from '#components/confirm-action';
import { CountField } from '#components/decimal-input';
import { DialogAction } from '#components/dialog-action';
import { ReasonField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { counted } from '#lib/numbers';

const inWorkingDays = (days: number): string => counted(days, 'día hábil', 'días hábiles');

const STATES: Record<ExtensionStatus, { type: 'info' | 'success' | 'warning'; text: string }> = {
  solicitada: {
    type: 'info',
    text: 'solicitada. Mientras no se conceda, cuenta el plazo de arriba.',
  },
  concedida: { type: 'success', text: 'concedida. El plazo de arriba ya la incluye.' },
  denegada: { type: 'warning', text: 'denegada.' },
};

export function AskExtension({
  subsanacion: { id, actions, longestExtension },
}: {
  subsanacion: SubsanacionDto;
}): ReactElement {
  const ask = useAskExtension();
  return (
    <DialogAction action={actions.askExtension} label="Pedir más plazo">
      <FormDialog<AskExtensionDto>
        title="Pedir más plazo"
        submitLabel="Pedir la ampliación"
        initialValues={{ workingDays: longestExtension }}
        onSubmit={(data) => ask.mutateAsync({ id, data })}
        done="Ampliación solicitada"
      >
        <CountField
          name="workingDays"
          label="Días hábiles"
          extra={`Hasta ${inWorkingDays(longestExtension)}, y una sola vez.`}
          required="Escribe cuántos días."
        />
        <ReasonField extra="El plazo sigue corriendo hasta que la coordinación la conceda." />
      </FormDialog>
    </DialogAction>
  );
}

export function ExtensionNotice({
  subsanacion: { id, extension, actions, status, term },
}: {
  subsanacion: SubsanacionDto;
}): ReactElement | null {
  const decide = useDecideExtension();
  if (!extension) return null;
  const { workingDays, reason, answer } = extension;
  const undecided = extension.status === 'solicitada' && (status !== 'pendiente' || term.expired);
  const { type, text } = undecided
    ? { type: 'warning' as const, text: 'que no llegó a concederse.' }
    : STATES[extension.status];

  return (
    <Callout type={type} title={`Ampliación de ${inWorkingDays(workingDays)} ${text}`}>
      <div className="stack tight">
        <p className="prose">Motivo de la petición: {reason}</p>
        {answer && <p className="prose">Respuesta: {answer}</p>}
        {actions.decideExtension?.allowed && (
          <div className="row">
            <ConfirmAction
              type="primary"
              label="Conceder"
              question="¿Conceder la ampliación?"
              consequence={`El plazo se alarga ${inWorkingDays(workingDays)}, y no se puede deshacer.`}
              done="Ampliación concedida"
              onConfirm={() => decide.mutateAsync({ id, data: { granted: true } })}
            />
            <ConfirmAction
              label="Denegar"
              question="¿Denegar la ampliación?"
              consequence="El plazo no cambia, y no se podrá pedir otra."
              asksReason
              done="Ampliación denegada"
              onConfirm={(why) => decide.mutateAsync({ id, data: { granted: false, reason: why } })}
            />
          </div>
        )}
      </div>
    </Callout>
  );
}
