import {
  FileExcelOutlined,
  FilePdfOutlined,
  FileWordOutlined,
  PaperClipOutlined,
} from '@ant-design/icons';
import { Button, type ButtonProps } from 'antd';
import { createContext, type ReactElement, useContext } from 'react';
import type { FileDto, FormAttachmentDto, Role } from '#api/generated/api.schemas';
import { getDownloadCallFileUrl } from '#api/generated/convocatorias';
import { getDownloadProjectFileUrl } from '#api/generated/proyectos';
import { formatFileSize } from '#lib/numbers';
import { useSession } from '#lib/session';

const NEW_TAB = { target: '_blank', rel: 'noreferrer' };

export function FileLink({
  href,
  name,
  size,
}: {
  href: string | undefined;
  name: string;
  size?: number;
}): ReactElement {
  return (
    <span className="file-link">
      <PaperClipOutlined aria-hidden />
      {href ? (
        <a href={href} {...NEW_TAB}>
          {name}
          <span className="visually-hidden"> (se abre en otra pestaña)</span>
        </a>
      ) : (
        name
      )}
      {size !== undefined && <span className="muted small figure">{formatFileSize(size)}</span>}
    </span>
  );
}

/** Gives the address of a project's file. A page that reads projects through another route provides its own. */
export const ProjectFileUrl = createContext(getDownloadProjectFileUrl);

/** With no project, as in a trial, there is nothing to open. */
export function ProjectFileLink({
  projectId,
  file,
}: {
  projectId: number | undefined;
  file: FileDto;
}): ReactElement {
  const { role } = useSession();
  const urlOf = useContext(ProjectFileUrl);
  return <FileLink {...file} href={projectId ? urlOf(projectId, file.id, { role }) : undefined} />;
}

export function ConvocatoriaFileLink({
  convocatoriaId,
  file,
}: {
  convocatoriaId: number;
  file: Pick<FileDto, 'id' | 'name'> & Partial<FileDto>;
}): ReactElement {
  const { role } = useSession();
  return <FileLink {...file} href={getDownloadCallFileUrl(convocatoriaId, file.id, { role })} />;
}

export function TemplateLink({
  convocatoriaId,
  attachment: { templateFileId: id, title },
}: {
  convocatoriaId: number;
  attachment: FormAttachmentDto;
}): ReactElement | null {
  return id ? (
    <ConvocatoriaFileLink
      convocatoriaId={convocatoriaId}
      file={{ id, name: `Plantilla de «${title}»` }}
    />
  ) : null;
}

/** `url` is given the active role, which a link has to carry. */
type DocumentButtonProps = ButtonProps & { url: (role: Role | undefined) => string };

export function SheetButton({ url, ...button }: DocumentButtonProps): ReactElement {
  const { role } = useSession();
  return <Button icon={<FileExcelOutlined aria-hidden />} {...button} href={url(role)} download />;
}

export function DocxButton({ url, ...button }: DocumentButtonProps): ReactElement {
  const { role } = useSession();
  return <Button icon={<FileWordOutlined aria-hidden />} {...button} href={url(role)} download />;
}

export function PdfButton({ url, ...button }: DocumentButtonProps): ReactElement {
  const { role } = useSession();
  return (
    <Button icon={<FilePdfOutlined aria-hidden />} {...button} href={url(role)} {...NEW_TAB} />
  );
}
