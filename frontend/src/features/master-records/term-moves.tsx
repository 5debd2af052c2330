import { Alert } from 'antd';
import { useEffect, useRef, type ReactElement, type RefObject } from 'react';
import type { PreviewCalendarChangeParams, TermMovesDto } from '#api/generated/api.schemas';
import { usePreviewCalendarChange } from '#api/generated/master-records';
import { FormError } from '#components/form-error';
import { formatDay } from '#lib/dates';
import { counted, formatNumber } from '#lib/numbers';
import { FRESH } from '#lib/query-client';

/** With this stamp, the server refuses a change that moves any term. */
const NOTHING_SEEN = 'none';

/** The running terms that a change would move, from which day to which. */
export function TermMoves({ terms: { moves, total } }: { terms: TermMovesDto }): ReactElement {
  if (total === 0)
    return (
      <p role="status" className="muted">
        No se mueve ningún plazo en curso.
      </p>
    );
  return (
    <Alert
      role="status"
      type="warning"
      title={`Se ${total === 1 ? 'mueve' : 'mueven'} ${counted(total, 'plazo', 'plazos')} en curso`}
      description={
        <div className="stack tight">
          <span>Se avisará a quienes aún tienen que responder.</span>
          <ul className="bare-list term-moves" tabIndex={0} aria-label="Plazos que se mueven">
            {moves.map(({ projectId, projectTitle, act, from, to }) => (
              <li key={`${projectId} ${act}`}>
                <strong>{projectTitle}</strong>
                <br />
                Para {act}: pasa del {formatDay(from)} al <strong>{formatDay(to)}</strong>.
              </li>
            ))}
            {total > moves.length && <li>… y {formatNumber(total - moves.length)} más.</li>}
          </ul>
        </div>
      }
    />
  );
}

/** Holds the stamp of what a `TermPreview` has on screen, for the command to send as `seenTerms`. */
export function useSeenTerms(): RefObject<string> {
  return useRef(NOTHING_SEEN);
}

interface PreviewProps {
  calendarId: number;
  change: PreviewCalendarChangeParams;
  seenRef: RefObject<string>;
}

export function TermPreview({ calendarId, change, seenRef }: PreviewProps): ReactElement {
  const { data: terms, error } = usePreviewCalendarChange(calendarId, change, FRESH);
  useEffect(() => {
    seenRef.current = terms?.stamp ?? NOTHING_SEEN;
    return () => void (seenRef.current = NOTHING_SEEN);
  }, [seenRef, terms]);
  if (terms) return <TermMoves terms={terms} />;
  if (error) return <FormError error={error} />;
  return <p className="muted">Comprobando los plazos en curso…</p>;
}
