import type { ReactElement } from 'react';
import type { ProblemDto } from '#api/generated/api.schemas';
import { TwoLines } from '#components/panel';
import type { Step } from './steps';

interface Props {
  steps: Step[];
  current: number;
  problems: ProblemDto[];
  onPick: (index: number) => void;
}

export function StepList({ steps, current, problems, onPick }: Props): ReactElement {
  return (
    <nav aria-label="Pasos de la solicitud">
      <ol className="bare-list steps">
        {steps.map(({ title, targets }, index) => {
          const pending = targets.filter((target) =>
            problems.some((problem) => problem.target === target),
          ).length;
          const state =
            targets.length === 0
              ? 'Sin presentar'
              : pending === 0
                ? 'Completo'
                : `${pending} por completar`;
          return (
            <li key={targets[0] ?? title} data-complete={targets.length > 0 && pending === 0}>
              <button
                type="button"
                aria-current={index === current ? 'step' : undefined}
                onClick={() => onPick(index)}
              >
                <span className="step-number" aria-hidden>
                  {index + 1}
                </span>
                <TwoLines detail={state}>{title}</TwoLines>
              </button>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
