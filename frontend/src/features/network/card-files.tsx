import { LIMITS } from 'backend/src/platform/limits';
import type { ReactElement } from 'react';
import type { ActionDto, CardDto, CardFileDto } from '#api/generated/api.schemas';
import {
  getDownloadCardFileUrl,
  useAddCardMaterial,
  useAddCardPicture,
  useRemoveCardFile,
} from '#api/generated/bank';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { Field, TextField } from '#components/fields';
import { FileButton } from '#components/file-button';
import { FileLink } from '#components/file-link';
import { FormDialog } from '#components/form-dialog';
import { Panel } from '#components/panel';
import { useSession } from '#lib/session';

interface Props {
  id: number;
  card: CardDto;
}

export function CardPictures({ id, card: { pictures, actions } }: Props): ReactElement | null {
  const { role } = useSession();
  const add = useAddCardPicture();
  if (pictures.length === 0 && !actions.edit) return null;
  const adding = pictures.length < LIMITS.cardPictures && (
    <DialogAction action={actions.edit} label="Añadir una imagen">
      <UploadDialog
        title="Añadir una imagen"
        accept=".jpg,.jpeg,.png,.webp"
        label="Qué se ve en ella"
        hint="Es lo que oye quien no puede verla."
        onSubmit={(data) => add.mutateAsync({ id, data })}
      />
    </DialogAction>
  );
  return (
    <Panel title="Imágenes" extra={adding}>
      {actions.edit && (
        <p className="muted">
          Hasta {LIMITS.cardPictures}, y la primera es la portada. Se reducen, y pierden el lugar,
          la fecha y la cámara con que se hicieron.
        </p>
      )}
      {pictures.length > 0 && (
        <ul className="bare-list card-pictures">
          {pictures.map((picture) => (
            <li key={picture.id} className="stack tight">
              <img src={getDownloadCardFileUrl(id, picture.id, { role })} alt="" />
              <span className="small prose">{picture.description}</span>
              <div>
                <Remove id={id} file={picture} action={actions.edit} />
              </div>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

export function CardMaterials({ id, card: { materials, actions } }: Props): ReactElement | null {
  const { role } = useSession();
  const add = useAddCardMaterial();
  if (materials.length === 0 && !actions.edit) return null;
  const adding = materials.length < LIMITS.cardMaterials && (
    <DialogAction action={actions.edit} label="Añadir un material">
      <UploadDialog
        title="Añadir un material"
        accept=".pdf,.docx,.xlsx,.pptx,.odt,.ods,.odp,.odg,.jpg,.jpeg,.png"
        label="Título"
        hint="Se publica con este nombre."
        onSubmit={(data) => add.mutateAsync({ id, data })}
      />
    </DialogAction>
  );
  return (
    <Panel title="Materiales" extra={adding}>
      {actions.edit && (
        <p className="muted">
          Guías, unidades o plantillas que otro centro pueda usar. Se les quitan los metadatos, pero
          no los nombres que lleven escritos.
        </p>
      )}
      {materials.map((material) => (
        <div key={material.id} className="row">
          <FileLink {...material} href={getDownloadCardFileUrl(id, material.id, { role })} />
          <Remove id={id} file={material} action={actions.edit} />
        </div>
      ))}
    </Panel>
  );
}

function Remove({
  id,
  file,
  action,
}: {
  id: number;
  file: CardFileDto;
  action: ActionDto | undefined;
}): ReactElement {
  const remove = useRemoveCardFile();
  return (
    <ConfirmAction
      action={action?.allowed ? action : undefined}
      size="small"
      label="Quitar"
      aria-label={`Quitar: ${file.description}`}
      question="¿Quitarlo de la ficha?"
      consequence={`Se borrará «${file.description}».`}
      done="Quitado de la ficha"
      onConfirm={() => remove.mutateAsync({ id, fileId: file.id })}
    />
  );
}

interface Upload {
  file: File;
  description: string;
}

function UploadDialog({
  title,
  accept,
  label,
  hint,
  onSubmit,
}: {
  title: string;
  accept: string;
  label: string;
  hint: string;
  onSubmit: (upload: Upload) => Promise<unknown>;
}): ReactElement {
  return (
    <FormDialog title={title} submitLabel="Añadir" done="Añadido a la ficha" onSubmit={onSubmit}>
      <Field name="file" required="Elige el archivo.">
        <FileChoice accept={accept} />
      </Field>
      <TextField name="description" label={label} extra={hint} required="Escribe una frase." />
    </FormDialog>
  );
}

function FileChoice({
  accept,
  value,
  onChange,
}: {
  accept: string;
  value?: File;
  onChange?: (file: File) => void;
}): ReactElement {
  return (
    <div className="row">
      <FileButton accept={accept} onFile={(file) => onChange?.(file)}>
        Elegir el archivo
      </FileButton>
      {value && <FileLink href={undefined} name={value.name} size={value.size} />}
    </div>
  );
}
