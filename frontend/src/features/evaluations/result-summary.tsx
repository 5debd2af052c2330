import type { ReactElement } from 'react';
import type { ResultDto } from '#api/generated/api.schemas';
import { Score } from '#components/money';
import { Tag } from '#components/status-tag';
import { formatNumber } from '#lib/numbers';

export function ResultSummary({
  result: { total, shortfalls },
  maxTotal,
}: {
  result: ResultDto;
  maxTotal: number;
}): ReactElement {
  return (
    <div className="stack tight">
      <p className="row">
        <span>
          <span className="big-figure">
            <Score points={total} />
          </span>{' '}
          <span className="muted">de {formatNumber(maxTotal)}</span>
        </span>
        <Tag tone={shortfalls.length > 0 ? 'error' : 'success'}>
          {shortfalls.length > 0 ? 'No supera la rúbrica' : 'Supera los mínimos'}
        </Tag>
      </p>
      {shortfalls.length > 0 && (
        <ul className="plain-list">
          {shortfalls.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
