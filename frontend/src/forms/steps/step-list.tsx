import type { ReactElement } from 'react';
import type { ProblemDto } from '#api/generated/api.schemas';
import { cornerIsBar, openCornerPanel } from '#components/corner';
import { TwoLines } from '#components/panel';
import { useStore } from '#lib/store';
import { useNarrow } from '#lib/use-narrow';
import type { Step } from './steps';

interface Props {
  steps: Step[];
  current: number;
  problems: ProblemDto[];
  isSent?: boolean;
  onPick: (index: number) => void;
}

export function StepList({ steps, current, problems, isSent, onPick }: Props): ReactElement {
  const [card, isBar, isStacked] = [
    useStore(openCornerPanel),
    useStore(cornerIsBar),
    useNarrow(1000),
  ];
  const isCompact = isStacked || (card !== undefined && !isBar);
  const ending = isSent ? 'Presentada' : 'Sin presentar';
  return (
    <nav aria-label="Pasos de la solicitud">
      <ol className="bare-list steps" data-compact={isCompact}>
        {steps.map(({ title, targets }, index) => {
          const pending = targets.filter((target) =>
            problems.some((problem) => problem.target === target),
          ).length;
          const state =
            targets.length === 0 ? ending : pending === 0 ? 'Completo' : `${pending} por completar`;
          return (
            <li key={targets[0] ?? title} data-complete={targets.length > 0 && pending === 0}>
              <button
                type="button"
                title={isCompact ? `${title}: ${state}` : undefined}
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
