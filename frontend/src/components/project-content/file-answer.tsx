import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useUploadProjectFile } from '../../api/generated/proyectos';
import { useUnloadWarning } from '../../lib/work-in-progress';
import { FileButton } from '../file-button';
import type { AnswerProps } from './answer-inputs';
import { FileLink } from './file-link';
import type { ProjectDraft } from './use-project-draft';

const ACCEPTED = '.pdf,.doc,.docx,.odt,.xls,.xlsx,.ods,.ppt,.pptx,.odp,.png,.jpg,.jpeg,.webp,.zip';

export function FileAnswer({
  draft,
  control,
  value,
  onChange,
}: AnswerProps & { draft: ProjectDraft }): ReactElement {
  const { id, workingCopy } = draft.doc;
  const upload = useUploadProjectFile({ mutation: { meta: { keepsCache: true } } });
  const file = [...workingCopy.content.files, upload.data].find(
    (candidate) => candidate && candidate.id === value,
  );
  useUnloadWarning(upload.isPending);

  const attach = (chosen: File): void => {
    const attached = upload.mutateAsync({ id, data: { file: chosen } }).then((stored) => {
      onChange(stored.id);
      return draft.saver.flush();
    });
    // The failure is shown below, from the mutation's state.
    draft.whileUploading(attached).catch(() => undefined);
  };

  return (
    <div className="quote stack tight" role="group" aria-labelledby={control['aria-labelledby']}>
      {file && <FileLink projectId={id} file={file} />}
      <div className="row">
        <FileButton
          accept={ACCEPTED}
          loading={upload.isPending}
          aria-describedby={control['aria-describedby']}
          onFile={attach}
        >
          {upload.isPending ? 'Subiendo…' : file ? 'Sustituir archivo' : 'Adjuntar archivo'}
        </FileButton>
        {file ? (
          <Button type="text" danger onClick={() => onChange(null)}>
            Quitar
          </Button>
        ) : (
          <span className="muted small">PDF, ofimática, imagen o ZIP, de hasta 25 MB.</span>
        )}
      </div>
      {upload.error && (
        <p className="field-error" role="alert">
          {upload.error.detail}
        </p>
      )}
    </div>
  );
}
