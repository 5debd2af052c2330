import { timelineOf } from 'backend/src/platform/text/work-plan';
import type { ReactElement } from 'react';
import type { TableRow } from './inputs/answer-props';
import './timeline.css';

const percent = (share: number): string => `${100 * share}%`;

/** A work plan's activities over its months. The rows beside it say the same in words. */
export function Timeline({ answer }: { answer: unknown }): ReactElement | null {
  const rows = Array.isArray(answer) ? (answer as Partial<TableRow>[]) : [];
  const timeline = timelineOf(rows.map(({ cells = {} }) => ({ cells })));
  if (!timeline) return null;
  const { bars, ticks } = timeline;
  return (
    <div className="gantt" role="img" aria-label="Cronograma de las actividades">
      <div className="gantt-months">
        {ticks.map(({ label, at }) => (
          <span key={at} style={{ left: percent(at) }}>
            {label}
          </span>
        ))}
      </div>
      {bars.map(({ label, from, to }, index) => (
        <div key={index} className="gantt-row">
          <span title={label}>{label}</span>
          <div>
            {ticks.map(({ at }) => (
              <i key={at} style={{ left: percent(at) }} />
            ))}
            <b
              data-milestone={from === to}
              style={{ left: percent(from), width: percent(to - from) }}
            />
          </div>
        </div>
      ))}
    </div>
  );
}
