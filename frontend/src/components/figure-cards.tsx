import type { ReactElement, ReactNode } from 'react';
import './figure-cards.css';

export interface FigureCard {
  label: string;
  value: string;
  detail?: ReactNode;
}

export function FigureCards({ cards }: { cards: FigureCard[] }): ReactElement {
  return (
    <dl className="figure-cards">
      {cards.map(({ label, value, detail }) => (
        <div key={label} className="panel">
          <dt className="muted small">{label}</dt>
          <dd className="big-figure figure">{value}</dd>
          {detail && <dd className="muted small">{detail}</dd>}
        </div>
      ))}
    </dl>
  );
}
