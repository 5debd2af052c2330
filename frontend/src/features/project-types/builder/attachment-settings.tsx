import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { FormAttachmentDto, ProjectTypeInputDto } from '#api/generated/api.schemas';
import { useUploadCallFile } from '#api/generated/convocatorias';
import { FileButton } from '#components/file-button';
import { TemplateLink } from '#components/file-link';
import { FormError } from '#components/form-error';
import { DOCUMENT_TYPES } from '#lib/file-formats';
import { newKey } from '#lib/text';
import { ListEditor } from './list-editor';
import { type Editing, Fault, FlagSetting, pathOf, TextSetting } from './setting';

interface Props {
  type: Editing<ProjectTypeInputDto>;
  convocatoriaId: number;
  /** Takes the attachment's id, since the list may have been edited during the upload. */
  onTemplate: (attachmentId: string, fileId: number | undefined) => void;
}

export function AttachmentSettings({ type, convocatoriaId, onTemplate }: Props): ReactElement {
  const upload = useUploadCallFile({ mutation: { meta: { keepsCache: true } } });
  const attach = (attachmentId: string, file: File): void =>
    upload.mutate(
      { id: convocatoriaId, params: { kind: 'template' }, data: { file } },
      { onSuccess: ({ id }) => onTemplate(attachmentId, id) },
    );

  return (
    <>
      <p className="muted">
        Los archivos que acompañan a la solicitud. Cada uno puede llevar una plantilla para
        descargar.
      </p>
      <ListEditor<FormAttachmentDto>
        items={type.value.attachments}
        path="attachments"
        noun="Documento"
        look="card"
        blank={() => ({ id: newKey(), title: '', required: true })}
        onChange={(attachments) => type.onChange({ attachments })}
      >
        {(attachment) => {
          const { id, templateFileId } = attachment.value;
          return (
            <div className="settings">
              <TextSetting of={attachment} name="title" label="Nombre del documento" />
              <TextSetting long of={attachment} name="help" label="Ayuda (opcional)" />
              <div className="row" data-wide>
                <FlagSetting of={attachment} name="required" label="Es obligatorio" />
                <FlagSetting of={attachment} name="perPartner" label="Uno por cada socio" />
                <FlagSetting
                  of={attachment}
                  name="identifying"
                  label="Identifica a quien solicita"
                />
              </div>
              <div className="row" data-wide>
                <TemplateLink convocatoriaId={convocatoriaId} attachment={attachment.value} />
                <FileButton
                  size="small"
                  accept={DOCUMENT_TYPES}
                  loading={upload.isPending}
                  onFile={(file) => attach(id, file)}
                >
                  {templateFileId ? 'Sustituir la plantilla' : 'Subir una plantilla'}
                </FileButton>
                {templateFileId && (
                  <Button size="small" type="text" danger onClick={() => onTemplate(id, undefined)}>
                    Quitar la plantilla
                  </Button>
                )}
                <Fault path={pathOf(attachment.path, 'templateFileId')} />
              </div>
            </div>
          );
        }}
      </ListEditor>
      <FormError error={upload.error} />
    </>
  );
}
