import { Button, Input } from 'antd';
import { LIMITS } from 'backend/src/platform/limits';
import { type ReactElement, useEffect, useId, useState } from 'react';
import type { FileDto } from '#api/generated/api.schemas';
import { useSendMessage, useUploadMessageFile } from '#api/generated/conversations';
import { FileButton } from '#components/file-button';
import { FileLink } from '#components/file-link';
import { FormError } from '#components/form-error';
import { recall, remember, unsavedWorkKey } from '#lib/browser-storage';
import { DOCUMENT_TYPES } from '#lib/file-formats';
import { useSession } from '#lib/session';

interface Props {
  projectId: number;
  seen: string;
  internal: boolean;
  label: string;
}

interface Unsent {
  text: string;
  files: FileDto[];
}

const BLANK: Unsent = { text: '', files: [] };

/** What has not been sent stays in this browser, so that leaving the tab loses nothing. */
export function Composer({ projectId, seen, internal, label }: Props): ReactElement {
  const { user } = useSession();
  const key = unsavedWorkKey(user.id, `${internal ? 'note' : 'message'}:${projectId}`);
  const [{ text, files }, setUnsent] = useState(() => ({ ...BLANK, ...recall<Unsent>(key) }));
  const [isLeftEmpty, setLeftEmpty] = useState(false);
  useEffect(() => {
    remember(key, text || files.length > 0 ? { text, files } : undefined);
  }, [key, text, files]);

  const upload = useUploadMessageFile({
    mutation: {
      meta: { keepsCache: true },
      onSuccess: (file) => setUnsent((now) => ({ ...now, files: [...now.files, file] })),
    },
  });
  const send = useSendMessage({
    mutation: {
      onSuccess: () => {
        // The effect above would not run if the user has already left the tab.
        remember(key, undefined);
        setUnsent(BLANK);
      },
    },
  });
  const submit = (): void => {
    setLeftEmpty(!text.trim());
    if (text.trim())
      send.mutate({
        id: projectId,
        params: { seen },
        data: { text, internal, fileIds: files.map(({ id }) => id) },
      });
  };
  const box = useId();

  return (
    <div className="stack tight">
      <label htmlFor={box}>
        <strong>{label}</strong>
      </label>
      <Input.TextArea
        id={box}
        autoSize={{ minRows: 3, maxRows: 14 }}
        value={text}
        readOnly={send.isPending}
        onChange={({ target }) => setUnsent({ files, text: target.value })}
      />
      {isLeftEmpty && !text && (
        <p role="alert" className="field-error">
          Escribe antes el texto.
        </p>
      )}
      {files.map((file) => (
        <div key={file.id} className="row">
          <FileLink {...file} href={undefined} />
          <Button
            size="small"
            type="text"
            aria-label={`Quitar ${file.name}`}
            onClick={() => setUnsent({ text, files: files.filter((other) => other !== file) })}
          >
            Quitar
          </Button>
        </div>
      ))}
      <FormError error={send.error ?? upload.error} />
      <div className="row spread">
        <FileButton
          accept={DOCUMENT_TYPES}
          aria-label={`Adjuntar un archivo: ${label}`}
          disabled={files.length >= LIMITS.messageFiles || send.isPending}
          loading={upload.isPending}
          onFile={(file) => upload.mutate({ id: projectId, data: { file } })}
        >
          Adjuntar
        </FileButton>
        <Button
          type={internal ? 'default' : 'primary'}
          loading={send.isPending}
          disabled={upload.isPending}
          onClick={submit}
        >
          {internal ? 'Guardar la nota' : 'Enviar el mensaje'}
        </Button>
      </div>
    </div>
  );
}
