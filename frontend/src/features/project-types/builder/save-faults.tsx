import { type ReactElement, useEffect, useRef } from 'react';
import type { ApiError } from '#api/api-error';
import { ErrorSummary } from '#components/error-summary';
import { FormError } from '#components/form-error';

interface Props {
  error: ApiError | null;
  /** Names the place that a path of the request points at. */
  labelOf: (path: string) => string;
  onPick: (path: string) => void;
}

/** Says why the last save was refused, and takes the focus if settings are at fault. */
export function SaveFaults({ error, labelOf, onPick }: Props): ReactElement {
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => summary.current?.focus(), [error]);
  const problems = Object.entries(error?.fields ?? {}).map(([target, message]) => ({
    target,
    message,
    label: labelOf(target),
  }));
  if (problems.length === 0) return <FormError error={error} />;
  return <ErrorSummary ref={summary} problems={problems} before="guardar" onPick={onPick} />;
}

/** Goes to the setting that a path points at, once it is on screen. */
export function focusFault(path: string): void {
  const block = document.querySelector(`[data-fault="${path}"]`)?.parentElement;
  block?.scrollIntoView({ block: 'center' });
  block?.querySelector<HTMLElement>('input, textarea, button')?.focus({ preventScroll: true });
}
