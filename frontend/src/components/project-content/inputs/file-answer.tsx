import { Button, Progress } from 'antd';
import { type ReactElement, useState } from 'react';
import { ApiError } from '../../../api/api-error';
import { noticeFailure } from '../../../lib/query-client';
import { toastError } from '../../../lib/toast';
import { FileButton } from '../../file-button';
import { DOCUMENT_TYPES, ProjectFileLink } from '../../file-link';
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
  const stored = sheet.files.find(({ id }) => id === value);

  const send = (file: File): void => {
    const request = new AbortController();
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
    <div className="quote stack tight" role="group" aria-labelledby={control['aria-labelledby']}>
      {stored && <ProjectFileLink projectId={sheet.projectId} file={stored} />}
      {sending && !sending.error ? (
        <div>
          <div className="row spread">
            <span className="prose">Subiendo «{sending.file.name}»…</span>
            <Button size="small" onClick={() => sending.request.abort()}>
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
            <Button type="text" danger onClick={() => onChange(null)}>
              Quitar
            </Button>
          ) : (
            <span className="muted small">PDF, ofimática, imagen o ZIP, de hasta 25 MB.</span>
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
