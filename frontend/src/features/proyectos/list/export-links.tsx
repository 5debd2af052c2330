import { DownloadOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import type { ExportProjectsParams } from '../../../api/generated/api.schemas';
import { getExportProjectsUrl } from '../../../api/generated/proyectos';
import { useSession } from '../../../lib/session';

const FORMATS = { xlsx: 'Excel', csv: 'CSV' } as const;

export function ExportLinks({ filters }: { filters: ExportProjectsParams }): ReactElement {
  const { role } = useSession();
  return (
    <span className="row small">
      {(['xlsx', 'csv'] as const).map((format) => (
        <a
          key={format}
          className="export-link"
          href={getExportProjectsUrl({ ...filters, format, role })}
          download
          aria-label={`Exportar a ${FORMATS[format]}`}
        >
          <DownloadOutlined aria-hidden /> {FORMATS[format]}
        </a>
      ))}
    </span>
  );
}
