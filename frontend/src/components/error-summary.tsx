import type { ReactElement, Ref } from 'react';
import type { ProblemDto } from '#api/generated/api.schemas';
import { counted } from '#lib/numbers';

interface Props {
  problems: ProblemDto[];
  /** Ends the heading: «… antes de presentar». */
  before: string;
  onPick: (target: string) => void;
  ref?: Ref<HTMLDivElement>;
  id?: string;
}

export function ErrorSummary({ problems, before, onPick, ref, id }: Props): ReactElement | null {
  if (problems.length === 0) return null;
  return (
    <div className="error-summary" role="alert" ref={ref} id={id} tabIndex={-1}>
      <strong>
        Hay {counted(problems.length, 'cosa', 'cosas')} que revisar antes de {before}
      </strong>
      <ul>
        {problems.map(({ target, label, message }) => (
          <li key={target + message}>
            <button type="button" className="text-button" onClick={() => onPick(target)}>
              {label}
            </button>
            : {message}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The DOM id of a target's block in a form. */
export function blockId(target: string): string {
  return `apartado-${target.replace(':', '-')}`;
}

export function focusTarget(target: string): void {
  const block = document.getElementById(blockId(target));
  block?.closest('details')?.setAttribute('open', '');
  block?.scrollIntoView({ block: 'center' });
  block
    ?.querySelector<HTMLElement>('.rich-input, input:not([hidden]), textarea, button')
    ?.focus({ preventScroll: true });
}
