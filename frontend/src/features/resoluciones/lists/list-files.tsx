import type { ReactElement } from 'react';
import type { ListSummaryDto } from '#api/generated/api.schemas';
import { getDownloadActaUrl, getDownloadListUrl, getExportListUrl } from '#api/generated/lists';
import { PdfButton, SheetButton } from '#components/file-link';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { LIST_KINDS } from './list-kinds';

export function ListFiles({
  convocatoriaId,
  list: { number, kind },
}: {
  convocatoriaId: number;
  list: ListSummaryDto;
}): ReactElement {
  const isStaff = useActsAs(STAFF);
  return (
    <span className="row">
      <PdfButton
        aria-label={`PDF de la lista n.º ${number}`}
        url={(role) => getDownloadListUrl(convocatoriaId, number, { role })}
      >
        PDF
      </PdfButton>
      <SheetButton
        aria-label={`Excel de la lista n.º ${number}`}
        url={(role) => getExportListUrl(convocatoriaId, number, { role })}
      >
        Excel
      </SheetButton>
      {isStaff && LIST_KINDS[kind].scored && (
        <PdfButton
          aria-label={`Acta de la lista n.º ${number}`}
          url={(role) => getDownloadActaUrl(convocatoriaId, number, { role })}
        >
          Acta
        </PdfButton>
      )}
    </span>
  );
}
