import type { ReactElement } from 'react';
import type { ListSummaryDto } from '#api/generated/api.schemas';
import { getDownloadActaUrl, getDownloadListUrl, getExportListUrl } from '#api/generated/lists';
import { PdfButton, SheetButton } from '#components/file-link';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';

export function listPath(callId: number, number?: number): string {
  return `/convocatorias/${callId}/listas${number ? `?n=${number}` : ''}`;
}

export function ListFiles({
  callId,
  list: { number, kind },
}: {
  callId: number;
  list: ListSummaryDto;
}): ReactElement {
  const isStaff = useActsAs(STAFF);
  return (
    <span className="row">
      <PdfButton
        aria-label={`PDF de la lista n.º ${number}`}
        url={(role) => getDownloadListUrl(callId, number, { role })}
      >
        PDF
      </PdfButton>
      <SheetButton
        aria-label={`Excel de la lista n.º ${number}`}
        url={(role) => getExportListUrl(callId, number, { role })}
      >
        Excel
      </SheetButton>
      {isStaff && kind !== 'admision' && (
        <PdfButton
          aria-label={`Acta de la lista n.º ${number}`}
          url={(role) => getDownloadActaUrl(callId, number, { role })}
        >
          Acta
        </PdfButton>
      )}
    </span>
  );
}
