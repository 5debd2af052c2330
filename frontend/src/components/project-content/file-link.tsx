import { PaperClipOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import type { FileDto } from '../../api/generated/api.schemas';
import { getDownloadProjectFileUrl } from '../../api/generated/proyectos';
import { formatFileSize } from '../../lib/numbers';
import { useSession } from '../../lib/session';

export function FileLink({ projectId, file }: { projectId: number; file: FileDto }): ReactElement {
  const { role } = useSession();
  return (
    <span className="file-link">
      <PaperClipOutlined aria-hidden />
      <a
        href={getDownloadProjectFileUrl(projectId, file.id, { role })}
        target="_blank"
        rel="noreferrer"
      >
        {file.name}
        <span className="visually-hidden"> (se abre en otra pestaña)</span>
      </a>
      <span className="muted small figure">{formatFileSize(file.size)}</span>
    </span>
  );
}
