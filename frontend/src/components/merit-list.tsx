import type { ReactElement, ReactNode } from 'react';
import { formatNumber } from '#lib/numbers';

export interface ShownMerit {
  title: string;
  points: number;
  maxPoints: number;
  /** What was counted, and anything else to say of it. */
  notes: (string | null | undefined | false)[];
  tag?: ReactNode;
}

/** A project's merits, each with its points and why. */
export function MeritList({ merits }: { merits: ShownMerit[] }): ReactElement {
  return (
    <ul className="bare-list merit-list">
      {merits.map(({ title, points, maxPoints, notes, tag }, index) => (
        <li key={index}>
          <div>
            <strong>{title}</strong> {tag}
            {notes.filter(Boolean).map((note, place) => (
              <p key={place} className="muted small prose">
                {note}
              </p>
            ))}
          </div>
          <OutOf points={points} max={maxPoints} />
        </li>
      ))}
    </ul>
  );
}

export function OutOf({ points, max }: { points: number; max: number }): ReactElement {
  return (
    <span className="figure">
      <strong>{formatNumber(points)}</strong> <span className="muted">de {formatNumber(max)}</span>
    </span>
  );
}
