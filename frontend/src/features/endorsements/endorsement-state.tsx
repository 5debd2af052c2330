import type { ReactElement, ReactNode } from 'react';
import {
  getDownloadEndorsementDocumentUrl,
  useListProjectEndorsements,
} from '#api/generated/endorsements';
import type { EndorsementAnswerDto, EndorsementDto } from '#api/generated/api.schemas';
import { Instant } from '#components/deadline';
import { FileLink } from '#components/file-link';
import { StatusTag } from '#components/status-tag';
import { FRESH } from '#lib/query-client';
import { AUTHORS } from '#lib/roles';
import { useActsAs, useSession } from '#lib/session';

export function AnswerGiven({ answer }: { answer: EndorsementAnswerDto }): ReactElement {
  const { at, channel, signedBy, reason, late, version } = answer;
  return (
    <div className="small">
      {reason && <p className="prose">Motivo: {reason}</p>}
      <p className="muted one-line">
        {[signedBy, channel?.toLowerCase()]
          .filter(Boolean)
          .join(', ')
          .replace(/^./, (first) => first.toUpperCase()) || 'La coordinación'}
        {' · '}
        <Instant at={at} /> · versión {version}
        {late && ' · fuera de plazo'}
      </p>
    </div>
  );
}

/** Where one endorsement stands: its answer, or how it has been asked and until when. */
export function EndorsementState({ endorsement }: { endorsement: EndorsementDto }): ReactElement {
  const { id, status, answer, reach } = endorsement;
  const { role } = useSession();
  return (
    <div className="stack tight">
      <div>
        <StatusTag of="endorsement" status={status} />
      </div>
      {reach && <p className="muted small one-line">{reach}</p>}
      {answer && <AnswerGiven answer={answer} />}
      {answer?.file && (
        <FileLink {...answer.file} href={getDownloadEndorsementDocumentUrl(id, { role })} />
      )}
    </div>
  );
}

export function isEndorsementTarget(target: string): boolean {
  return target.startsWith('endorsement:');
}

/** For the item of a subsanación that asks for one. Evaluators are not told who has answered. */
export function RequestedEndorsement({
  projectId,
  target,
}: {
  projectId: number;
  target: string;
}): ReactNode {
  const { data } = useListProjectEndorsements(projectId, {
    query: { ...FRESH.query, enabled: useActsAs(AUTHORS) },
  });
  const endorsement = data?.find((one) => one.target === target);
  return (
    data && (
      <div className="quote stack tight">
        <h3>Cómo está ahora</h3>
        {endorsement ? (
          <EndorsementState endorsement={endorsement} />
        ) : (
          <p>Ya no figura en el proyecto.</p>
        )}
      </div>
    )
  );
}
