import { useEffect, useRef, useState } from 'react';
import { ApiError } from '#api/api-error';
import type { FileDto, FormDto, TrialResultDto } from '#api/generated/api.schemas';
import { tryForm } from '#api/generated/proyectos';
import type { Values } from '#forms/autosave/edits';
import { noticeFailure } from '#lib/query-client';
import { contentChanges } from './content-values';
import type { Sheet } from './sheet';

const PAUSE_MS = 400;

/** A form to fill in with the server's real validation. Nothing is stored, and files never leave the browser. */
export function useTrial(
  form: FormDto,
  convocatoriaId?: number,
): Sheet & { error: ApiError | null } {
  const [values, setValues] = useState<Values>({});
  const [files, setFiles] = useState<FileDto[]>([]);
  const [result, setResult] = useState<TrialResultDto>();
  const [error, setError] = useState<ApiError | null>(null);
  const lastFileId = useRef(0);

  useEffect(() => {
    const request = new AbortController();
    const ask = (): void =>
      void tryForm({ form, content: contentChanges(values) }, { signal: request.signal }).then(
        (reply) => {
          setResult(reply);
          setError(null);
        },
        (failure: unknown) => {
          noticeFailure(failure);
          if (failure instanceof ApiError) setError(failure);
        },
      );
    const timer = setTimeout(ask, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [form, values]);

  return {
    ...{ form, values, files, error, convocatoriaId },
    content: result?.content,
    problems: result?.problems ?? [],
    update: (target, change) =>
      setValues((all) => ({ ...all, [target]: change((all[target] ?? undefined) as never) })),
    upload: ({ name, size, type: mediaType }, _init, onStored) => {
      const file = { id: (lastFileId.current += 1), name, size, mediaType, sha256: '' };
      setFiles((others) => [...others, file]);
      return Promise.resolve(onStored(file));
    },
  };
}
