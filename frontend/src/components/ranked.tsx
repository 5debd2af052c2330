import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { TwoLines } from './panel';
import './ranked.css';

interface Props {
  /** The position is left out in a list that ranks nobody. */
  position?: number | null;
  title: ReactNode;
  to?: string;
  /** Each detail takes a line under the title. Empty ones are left out. */
  details: (string | null | false)[];
  /** A last line that repeats what the row's figures say, so that a dense list leaves it out. */
  routine?: string | false;
  children?: ReactNode;
}

/** A project's place and name, as rankings and lists show them. */
export function Ranked({ position, title, to, details, routine, children }: Props): ReactElement {
  const lines = details.filter(Boolean).map((line, index) => (
    <span key={index} className="ranked-detail">
      {line}
    </span>
  ));
  return (
    <span className="ranked">
      {position !== undefined && <span className="ranked-position figure">{position ?? '–'}</span>}
      <TwoLines
        detail={[
          ...lines,
          routine && (
            <span key="routine" className="ranked-detail when-whole">
              {routine}
            </span>
          ),
          children && <span key="more">{children}</span>,
        ]}
      >
        {to ? (
          <Link className="row-title" to={to}>
            {title}
          </Link>
        ) : (
          <span className="row-title">{title}</span>
        )}
      </TwoLines>
    </span>
  );
}
