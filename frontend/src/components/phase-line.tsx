import { CheckCircleFilled, MinusCircleFilled, PlayCircleFilled } from '@ant-design/icons';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatNumber } from '#lib/numbers';
import './phase-line.css';

export type PhaseState = 'done' | 'open' | 'stopped' | 'ahead';

export interface Phase {
  label: string;
  state: PhaseState;
  /** How many projects are in it. */
  projects?: number;
  /** A word under its name. */
  note?: string;
}

const MARKS: Record<PhaseState, ReactNode> = {
  done: <CheckCircleFilled aria-label="Terminada" />,
  open: <PlayCircleFilled aria-label="En curso" />,
  stopped: <MinusCircleFilled aria-label="Interrumpida" />,
  ahead: null,
};

interface Props {
  /** A phase with nothing to show yet has no `to`. */
  phases: (Phase & { to?: string; isShown: boolean })[];
  /** The phases are views of one page, so going back leaves the page. */
  replace?: boolean;
}

/** The phases of a job in their order, with how far it has come. */
export function PhaseLine({ phases, replace }: Props): ReactElement {
  return (
    <nav aria-label="Fases">
      <ol className="bare-list phase-line">
        {phases.map(({ label, state, projects = 0, note, to, isShown }) => (
          <li key={label} data-state={state}>
            <span className="phase-name">
              {MARKS[state]}
              {to ? (
                <Link to={to} replace={replace} aria-current={isShown}>
                  {label}
                </Link>
              ) : (
                label
              )}
              {projects > 0 && (
                <span className="phase-count figure">
                  {formatNumber(projects)}
                  <span className="visually-hidden">
                    {' '}
                    {projects === 1 ? 'proyecto' : 'proyectos'}
                  </span>
                </span>
              )}
            </span>
            {note && <span className="phase-note">{note}</span>}
          </li>
        ))}
      </ol>
    </nav>
  );
}

/** One sentence for the lead of a page that has a line of phases. */
export function WhatComesNext({ children }: { children: ReactNode }): ReactElement | null {
  return children ? (
    <span className="what-next">
      <strong>Lo siguiente:</strong> {children}
    </span>
  ) : null;
}
