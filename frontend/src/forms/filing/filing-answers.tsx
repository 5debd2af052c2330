import type { ReactElement } from 'react';
import type { FilingDto, FilingReceiptDto, PartDto } from '#api/generated/api.schemas';
import { getDownloadFilingUrl } from '#api/generated/justification';
import { Instant } from '#components/deadline';
import { PdfButton } from '#components/file-link';
import { Tag } from '#components/status-tag';
import { Answers } from '#forms/content-view';

/** Shows the parts of a filing that were answered. */
export function FilingAnswers({
  projectId,
  filing,
  parts,
}: {
  projectId: number;
  filing: FilingDto;
  parts: PartDto[];
}): ReactElement {
  const answered = parts.filter(({ rows }) => rows.length > 0);
  return (
    <Answers projectId={projectId} form={filing.form} content={filing.content} parts={answered} />
  );
}

export function FilingReceipt({
  projectId,
  receipt,
  label,
}: {
  projectId: number;
  receipt: FilingReceiptDto;
  label: string;
}): ReactElement {
  return (
    <div className="row">
      <PdfButton url={(role) => getDownloadFilingUrl(projectId, receipt.id, { role })}>
        {label}
      </PdfButton>
      <span className="muted small">
        Entró el <Instant at={receipt.sentAt} withZone />
      </span>
      {receipt.late && <Tag tone="error">Fuera de plazo</Tag>}
    </div>
  );
}
