import type { ReactElement } from 'react';
import type { ConvocatoriaDto } from '#api/generated/api.schemas';
import { useRemoveCallFile, useUploadCallFile } from '#api/generated/convocatorias';
import { getListBasesLegibilityQueryKey, useListBasesLegibility } from '#api/generated/gara';
import { ConfirmAction } from '#components/confirm-action';
import { FileButton } from '#components/file-button';
import { ConvocatoriaFileLink } from '#components/file-link';
import { FormError } from '#components/form-error';
import { Panel } from '#components/panel';
import { RichText } from '#components/rich-text/rich-text';
import { DOCUMENT_TYPES } from '#lib/file-formats';

export function BasesPanel({
  convocatoria: { id, bases, files, actions },
}: {
  convocatoria: ConvocatoriaDto;
}): ReactElement {
  const upload = useUploadCallFile();
  const remove = useRemoveCallFile();
  const { data: legibility } = useListBasesLegibility(id, {
    query: {
      queryKey: [...getListBasesLegibilityQueryKey(id), files.map((file) => file.id)],
      enabled: files.length > 0,
    },
  });
  const editable = actions.edit?.allowed ? actions.edit : undefined;
  const add = editable && (
    <FileButton
      accept={DOCUMENT_TYPES}
      loading={upload.isPending}
      onFile={(file) => upload.mutate({ id, params: { kind: 'bases' }, data: { file } })}
    >
      Adjuntar un archivo
    </FileButton>
  );

  return (
    <Panel title="Bases" extra={add}>
      <FormError error={upload.error} />
      {files.map((file) => (
        <div key={file.id} className="quote row spread">
          <ConvocatoriaFileLink convocatoriaId={id} file={file} />
          <ConfirmAction
            action={editable}
            type="text"
            size="small"
            danger
            label="Quitar"
            aria-label={`Quitar ${file.name}`}
            question={`¿Quitar «${file.name}»?`}
            consequence="Dejará de poder descargarse con las bases."
            done="Archivo quitado"
            onConfirm={() => remove.mutateAsync({ id, fileId: file.id })}
          />
          <p className="file-trouble small" role="status">
            {legibility?.find(({ fileId }) => fileId === file.id)?.trouble}
          </p>
        </div>
      ))}
      {bases ? (
        <RichText text={bases} />
      ) : (
        files.length === 0 && <p className="muted">Aún no tiene bases.</p>
      )}
    </Panel>
  );
}
