import { timeToAnswer } from 'backend/src/platform/text/time-to-answer';
import { type ReactElement, useState } from 'react';
import './endorsements.css';
import { ApiError } from '#api/api-error';
import type { AnswerEndorsementDto, EndorsementRequestDto } from '#api/generated/api.schemas';
import { type PlainField, PlainForm } from '#features/auth/plain-form';
import { formatDateTime, zoneName } from '#lib/dates';
import { usePortal } from '#lib/portal';

export interface Answer extends AnswerEndorsementDto {
  signedBy?: string;
}

interface Props {
  request: EndorsementRequestDto;
  /** A link does not tell who, at a centre or a company, is answering. */
  asksName?: boolean;
  sending: { isPending: boolean; error: ApiError | null };
  onAnswer: (answer: Answer) => void;
}

const NAME: PlainField<'signedBy'> = {
  name: 'signedBy',
  label: 'Tu nombre y tu cargo',
  autoComplete: 'name',
  maxLength: 200,
};
const REASON: PlainField<'reason'> = {
  name: 'reason',
  label: 'Motivo',
  hint: 'Lo leerán quienes presentan el proyecto y la coordinación.',
  maxLength: 2000,
};

/** Nothing is chosen beforehand, so that no answer is given by a slip. */
export function EndorsementAnswerForm({
  request: { statement, term },
  asksName,
  sending,
  onAnswer,
}: Props): ReactElement {
  const { zone } = usePortal();
  const [granted, setGranted] = useState<boolean>();
  const choice = (value: boolean, label: string, detail: string): ReactElement => (
    <label>
      <input
        type="radio"
        name="granted"
        checked={granted === value}
        onChange={() => setGranted(value)}
      />
      <span>
        <strong>{label}.</strong> {detail}
      </span>
    </label>
  );
  return (
    <div className="stack">
      <fieldset className="endorsement-choices">
        <legend>Tu respuesta</legend>
        {choice(true, 'Sí', statement)}
        {choice(false, 'No', 'Explicarás el motivo.')}
      </fieldset>
      <PlainForm<'signedBy' | 'reason'>
        fields={[...(asksName ? [NAME] : []), ...(granted === false ? [REASON] : [])]}
        submitLabel="Enviar la respuesta"
        request={sending}
        check={({ reason }) => {
          if (granted === undefined) return 'Elige «Sí» o «No».';
          return granted || reason.trim()
            ? undefined
            : { reason: 'Explica el motivo de la negativa.' };
        }}
        onSubmit={(values) => onAnswer({ ...values, granted: Boolean(granted) })}
      />
      <p className="muted small">
        {term &&
          (term.expired
            ? 'El plazo ha terminado, pero tu respuesta aún puede contar. '
            : `${timeToAnswer(`${formatDateTime(term.at, zone)} (${zoneName(zone)})`, Boolean(term.latestPossible))} `)}
        Una vez enviada, solo la coordinación puede cambiarla.
      </p>
    </div>
  );
}
