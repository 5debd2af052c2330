import { Progress } from 'antd';
import type { ReactElement } from 'react';
import type { FileJobStatus } from '#api/generated/api.schemas';
import { formatNumber } from '#lib/numbers';

interface Job {
  status: FileJobStatus;
  done: number;
  total: number;
}

const POLL_MS = 1000;

export const isUnderWay = ({ status }: Job): boolean => status === 'queued' || status === 'running';

/** Query options for a list of jobs: it is read again while any is under way. */
export const WHILE_UNDER_WAY = {
  query: {
    refetchOnMount: 'always',
    refetchInterval: ({ state }: { state: { data?: Job[] } }) =>
      state.data?.some(isUnderWay) ? POLL_MS : false,
  },
} as const;

export function JobProgress({
  job: { status, done, total },
  steps,
}: {
  job: Job;
  steps: string;
}): ReactElement {
  const text =
    status === 'queued' || total === 0
      ? 'En cola…'
      : `${formatNumber(done)} de ${formatNumber(total)} ${steps}.`;
  return (
    <div>
      <Progress aria-label="Progreso" percent={total > 0 ? Math.floor((99 * done) / total) : 0} />
      <p className="muted small">{text} Puedes salir de esta página: el trabajo sigue.</p>
    </div>
  );
}
