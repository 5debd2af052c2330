import { ZoomInOutlined, ZoomOutOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import {
  getDocument,
  GlobalWorkerOptions,
  type PDFDocumentProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { ApiError } from '#api/api-error';
import { downloadProjectFile, getDownloadProjectFileUrl } from '#api/generated/proyectos';
import { Callout } from '#components/callout';
import { FileLink } from '#components/file-link';
import { counted } from '#lib/numbers';
import { useSession } from '#lib/session';
import { PdfPage } from './pdf-page';
import './pdf-reader.css';

GlobalWorkerOptions.workerSrc = workerUrl;

// The build keeps these under their own names in one folder, where pdf.js asks for them.
const HELPERS = Object.values(
  import.meta.glob<string>(
    '/../node_modules/pdfjs-dist/{wasm/*.wasm,standard_fonts/Foxit{Symbol,Dingbats}.pfb}',
    {
      eager: true,
      query: '?url',
      import: 'default',
    },
  ),
);
const HELPERS_FOLDER = HELPERS[0]?.replace(/[^/]*$/, '');

const ZOOMS = [1, 1.5, 2, 3];

interface Props {
  projectId: number;
  fileId: number;
  title: string;
}

/** Draws a project's PDF in the page, which a phone's or a tablet's browser does not do by itself. */
export default function PdfReader({ projectId, fileId, title }: Props): ReactElement {
  const { role } = useSession();
  const [pdf, setPdf] = useState<PDFDocumentProxy>();
  const [failure, setFailure] = useState('');
  const [attempt, setAttempt] = useState(0);
  const [zoom, setZoom] = useState(0);
  const [width, setWidth] = useState(0);
  const sheets = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const request = new AbortController();
    const open = async (): Promise<void> => {
      const data = await (
        await downloadProjectFile(projectId, fileId, undefined, { signal: request.signal })
      ).arrayBuffer();
      request.signal.throwIfAborted();
      const task = getDocument({
        data,
        wasmUrl: HELPERS_FOLDER,
        standardFontDataUrl: HELPERS_FOLDER,
        isEvalSupported: false,
        verbosity: 0,
      });
      request.signal.addEventListener('abort', () => void task.destroy());
      setPdf(await task.promise);
    };
    open().catch((error: unknown) => {
      if (request.signal.aborted) return;
      setFailure(
        error instanceof ApiError
          ? error.detail
          : 'No se puede mostrar este PDF: está dañado o tiene contraseña.',
      );
    });
    return () => request.abort();
  }, [projectId, fileId, attempt]);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setWidth(Math.floor(entry?.contentRect.width ?? 0)),
    );
    observer.observe(sheets.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  const retry = (): void => {
    setFailure('');
    setAttempt(attempt + 1);
  };
  const pages = Array.from(
    { length: pdf && width ? pdf.numPages : 0 },
    (_page, index) => index + 1,
  );
  return (
    <section className="pdf-reader" aria-label={title}>
      <div className="pdf-tools row spread">
        <span className="row">
          <Button
            icon={<ZoomOutOutlined aria-hidden />}
            aria-label="Reducir"
            disabled={zoom === 0}
            onClick={() => setZoom(zoom - 1)}
          />
          <Button
            icon={<ZoomInOutlined aria-hidden />}
            aria-label="Ampliar"
            disabled={zoom === ZOOMS.length - 1}
            onClick={() => setZoom(zoom + 1)}
          />
          <span className="muted small" role="status">
            {pdf ? counted(pdf.numPages, 'página', 'páginas') : !failure && 'Abriendo…'}
          </span>
        </span>
        <FileLink
          href={getDownloadProjectFileUrl(projectId, fileId, { role })}
          name="Abrir aparte"
        />
      </div>
      {failure && (
        <Callout type="error" action={<Button onClick={retry}>Reintentar</Button>}>
          {failure}
        </Callout>
      )}
      <div ref={sheets} className="pdf-sheets" tabIndex={0}>
        {pdf &&
          pages.map((number) => (
            <PdfPage key={number} pdf={pdf} number={number} width={width * (ZOOMS[zoom] ?? 1)} />
          ))}
      </div>
    </section>
  );
}
