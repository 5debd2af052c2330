import { listed } from 'backend/src/platform/text/spanish';
import type { ReactElement, ReactNode } from 'react';
import { blockId } from '#components/error-summary';
import './content.css';

/** What ties an input to its label, help and errors. */
export interface ControlProps {
  id: string;
  'aria-labelledby': string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface Props {
  target: string;
  label: string;
  help?: string;
  optional?: boolean;
  errors: string[];
  /** The names of the other authors who are writing here. */
  writers?: string[];
  children: (control: ControlProps) => ReactNode;
}

export function Question({
  target,
  label,
  help,
  optional,
  errors,
  writers = [],
  children,
}: Props): ReactElement {
  const block = blockId(target);
  const control = {
    id: `${block}-control`,
    'aria-labelledby': `${block}-label`,
    'aria-describedby': `${block}-help ${block}-errors`,
    'aria-invalid': errors.length > 0,
  };
  return (
    <div className="question" id={block} data-target={target} data-invalid={errors.length > 0}>
      <div className="question-heading">
        {writers.length > 0 && (
          <span className="presence">
            {listed(writers)} {writers.length > 1 ? 'escriben' : 'escribe'} aquí
          </span>
        )}
        <label className="question-label" id={`${block}-label`} htmlFor={control.id}>
          {label} {optional && <span className="muted">(opcional)</span>}
        </label>
        <p className="muted prose" id={`${block}-help`}>
          {help}
        </p>
      </div>
      {children(control)}
      <div id={`${block}-errors`} className="field-error" aria-live="polite">
        {errors.map((error) => (
          <p key={error}>{error}</p>
        ))}
      </div>
    </div>
  );
}
