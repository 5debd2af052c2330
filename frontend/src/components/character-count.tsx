import { LIMITS } from 'backend/src/platform/limits';
import type { ReactElement } from 'react';
import { formatNumber } from '#lib/numbers';

interface Props {
  length: number;
  maxLength: number;
  /** On one line, the count is noise until the limit is near. A long text shows it from the start. */
  always: boolean;
}

export function CharacterCount({ length, maxLength, always }: Props): ReactElement | null {
  if (length <= maxLength * 0.8 && !(always && maxLength < LIMITS.answerCharacters)) return null;
  return (
    <p className={`counter small figure ${length > maxLength ? 'field-error' : 'muted'}`}>
      {formatNumber(length)} de {formatNumber(maxLength)} caracteres
    </p>
  );
}
