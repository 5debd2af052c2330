import { Button, Progress } from 'antd';
import { type ReactElement, useRef, useState } from 'react';
import { ApiError } from '#api/api-error';
import { Callout } from '#components/callout';
import { FileButton } from '#components/file-button';
import { ProjectFileLink } from '#components/file-link';
import { canBeAnonymous, DOCUMENT_TYPES } from '#lib/file-formats';
import { formatFileSize } from '#lib/numbers';
import { usePortal } from '#lib/portal';
import { noticeFailure } from '#lib/query-client';
import { toastError } from '#lib/toast';
import type { AnswerProps } from './answer-props';

interface Sending {
  file: File;
  share: number;
  request: AbortController;
  error?: ApiError;
}

export function FileAnswer({
  sheet,
  control,
  value,
  onChange,
}: Omit<AnswerProps, 'field'>): ReactElement {
  const [sending, setSending] = useState<Sending>();
  const { attachmentBytes } = usePortal();
  const box = useRef<HTMLDivElement>(null);
  const stored = sheet.files.find(({ id }) => id === value);

  // The button that was pressed is about to go, and the keyboard's place would go with it.
  const keepFocus = (): void => box.current?.focus({ preventScroll: true });

  const send = (file: File): void => {
    const request = new AbortController();
    // The server would say the same, but only after minutes on a slow line.
    if (file.size > attachmentBytes) {
      const message = `El archivo ocupa ${formatFileSize(file.size)} y el máximo es ${formatFileSize(attachmentBytes)}.`;
      return setSending({ file, request, share: 0, error: new ApiError(413, '', { message }) });
    }
    keepFocus();
    setSending({ file, request, share: 0 });
    const init = {
      signal: request.signal,
      onProgress: (share: number) => setSending({ file, request, share }),
    };
    sheet
      .upload(file, init, ({ id }) => onChange(id))
      .then(
        () => setSending(undefined),
        (error: unknown) => {
          if (!(error instanceof ApiError)) return setSending(undefined);
          noticeFailure(error, 'action');
          // A toast too: the user may have gone on to another step.
          toastError(`No se ha subido «${file.name}». ${error.detail}`);
          setSending({ file, request, share: 0, error });
        },
      );
  };

  return (
    <div
      ref={box}
      tabIndex={-1}
      className="quote stack tight"
      role="group"
      aria-labelledby={control['aria-labelledby']}
    >
      {stored && <ProjectFileLink projectId={sheet.projectId} file={stored} />}
      {sheet.blind && stored && !canBeAnonymous(stored.name) && (
        <Callout type="warning">
          La evaluación es ciega, y de este formato no se pueden quitar los datos de autoría: quien
          evalúa no podrá abrirlo. Si tiene que leerlo, súbelo en PDF o, si es una foto, en JPG.
        </Callout>
      )}
      {sending && !sending.error ? (
        <div>
          <div className="row spread">
            <span className="prose">Subiendo «{sending.file.name}»…</span>
            <Button
              size="small"
              onClick={() => {
                keepFocus();
                sending.request.abort();
              }}
            >
              Cancelar
            </Button>
          </div>
          <Progress
            percent={Math.floor(sending.share * 100)}
            status="active"
            format={(percent) => `${percent} %`}
            aria-label={`Subida de ${sending.file.name}`}
          />
        </div>
      ) : (
        <div className="row">
          <FileButton
            accept={DOCUMENT_TYPES}
            aria-describedby={control['aria-describedby']}
            onFile={send}
          >
            {stored ? 'Sustituir archivo' : 'Adjuntar archivo'}
          </FileButton>
          {stored ? (
            <Button
              type="text"
              danger
              onClick={() => {
                keepFocus();
                onChange(null);
              }}
            >
              Quitar
            </Button>
          ) : (
            <span className="muted small">
              PDF, ofimática, imagen, ZIP o firma electrónica, de hasta{' '}
              <span className="figure">{formatFileSize(attachmentBytes)}</span>.
            </span>
          )}
        </div>
      )}
      {sending?.error && (
        <div className="row">
          <p className="field-error" role="alert">
            {sending.error.detail}
          </p>
          {(sending.error.isTransient || sending.error.status === 401) && (
            <Button size="small" onClick={() => send(sending.file)}>
              Reintentar la subida
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
