import { DownloadOutlined } from '@ant-design/icons';
import { type ReactElement, useState } from 'react';
import type { ListExportColumnsParams, Role, TableFormat } from '#api/generated/api.schemas';
import { useSession } from '#lib/session';
import { ColumnsDialog } from './columns-dialog';
import { FORMATS } from './formats';
import './export.css';

export interface ExportParams {
  format: TableFormat;
  role: Role | undefined;
  columns?: string;
}

export interface ExportProps<More = unknown> extends Partial<ListExportColumnsParams> {
  /** The export's address, with the filters on screen. */
  url: (params: ExportParams & More) => string;
  /** Names what is exported, on a page that has several exports. */
  of?: string;
}

/** One click gives the usual columns. With a `list`, they can be chosen. */
export function ExportLinks({ url, of, list, ...scope }: ExportProps): ReactElement {
  const { role } = useSession();
  const [choosing, setChoosing] = useState(false);
  const [chosen, setChosen] = useState<string[]>();
  const suffix = of ? `: ${of}` : '';
  return (
    <span className="row small export-links">
      {FORMATS.map(({ format, label }) => (
        <a
          key={format}
          href={url({ format, role })}
          download
          aria-label={`Exportar a ${label}${suffix}`}
        >
          <DownloadOutlined aria-hidden /> {label}
        </a>
      ))}
      {list && (
        <button
          type="button"
          aria-label={`Columnas que exportar${suffix}`}
          onClick={() => setChoosing(true)}
        >
          Columnas
        </button>
      )}
      {list && choosing && (
        <ColumnsDialog
          params={{ list, ...scope }}
          chosen={chosen}
          onChange={setChosen}
          url={(format, columns) => url({ format, role, columns })}
          onClose={() => setChoosing(false)}
        />
      )}
    </span>
  );
}
