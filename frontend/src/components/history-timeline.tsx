import type { ReactElement } from 'react';
import type { HistoryEntryDto } from '#api/generated/api.schemas';
import { Instant } from './deadline';

export function HistoryTimeline({ entries }: { entries: HistoryEntryDto[] }): ReactElement {
  return (
    <ol className="bare-list timeline">
      {entries.map(({ id, at, description, by, note }) => (
        <li key={id} className="stack tight">
          <div>
            <strong>{description}</strong>
            {note && <p className="prose">{note}</p>}
            <p className="muted small">
              <Instant at={at} />
              {by && ` · ${by}`}
            </p>
          </div>
        </li>
      ))}
    </ol>
  );
}
