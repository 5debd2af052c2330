import { Form } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { type BulletinDto, ListDocument, type ListSummaryDto } from '#api/generated/api.schemas';
import {
  getDownloadActaUrl,
  getDownloadListDocxUrl,
  getDownloadListUrl,
  getDownloadSignedCopyUrl,
  useRemoveSignedCopy,
  useUpdateBulletin,
  useUploadSignedCopy,
} from '#api/generated/lists';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { TextField } from '#components/fields';
import { FileButton } from '#components/file-button';
import { DocxButton, FileLink, PdfButton } from '#components/file-link';
import { FormDialog } from '#components/form-dialog';
import { FormError } from '#components/form-error';
import { Tag } from '#components/status-tag';
import { changesOf } from '#lib/edited-values';
import { useSession } from '#lib/session';
import { toastSuccess } from '#lib/toast';
import { LIST_KINDS } from './list-kinds';

interface Props {
  convocatoriaId: number;
  list: ListSummaryDto;
}

const SIGNED = { lista: 'signedList', acta: 'signedActa' } as const;

/** The signed copy and the bulletin's reference, for anyone who reads the list. */
export function AttestationLinks({
  convocatoriaId,
  list: { number, attestation },
}: Props): ReactNode {
  const { role } = useSession();
  const { signedList, bulletin, bulletinUrl } = attestation;
  return (
    <>
      {signedList && (
        <p>
          <strong>Copia firmada:</strong>{' '}
          <FileLink
            {...signedList}
            href={getDownloadSignedCopyUrl(convocatoriaId, number, { role })}
          />
        </p>
      )}
      {bulletin && (
        <p className="prose">
          <strong>Boletín oficial:</strong>{' '}
          {bulletinUrl ? (
            <a className="in-text" href={bulletinUrl} target="_blank" rel="noreferrer">
              {bulletin}
            </a>
          ) : (
            bulletin
          )}
        </p>
      )}
    </>
  );
}

/** For the staff: whether a list is signed, and the way to sign it. */
export function AttestationState(props: Props): ReactElement {
  const { number, attestation } = props.list;
  return (
    <span className="row-buttons">
      {' '}
      {attestation.signedList && <Tag tone="success">Firmada</Tag>}
      {attestation.bulletin && <Tag tone="success">En boletín</Tag>}
      <DialogAction
        size="small"
        label="Firma y boletín"
        aria-label={`Firma y boletín de la lista n.º ${number}`}
      >
        <AttestationDialog {...props} />
      </DialogAction>
    </span>
  );
}

function AttestationDialog({ convocatoriaId, list }: Props): ReactElement {
  const { number, kind, attestation } = list;
  const [form] = Form.useForm<BulletinDto>();
  const [opened] = useState(attestation);
  const update = useUpdateBulletin();
  // Only what was typed is sent, so attaching a copy meanwhile, or a colleague's reference, is not undone.
  const save = (typed: BulletinDto): Promise<unknown> =>
    update.mutateAsync({
      id: convocatoriaId,
      number,
      params: { seen: attestation.stamp },
      data: changesOf<BulletinDto>(opened, typed),
    });
  return (
    <FormDialog<BulletinDto>
      form={form}
      title={`Firma y boletín de la lista n.º ${number}`}
      submitLabel="Guardar"
      width={640}
      initialValues={attestation}
      onSubmit={save}
    >
      <div className="stack">
        <p>
          Descarga el documento, fírmalo fuera del portal y adjunta aquí la copia. Quien lee la
          lista verá su copia firmada, pero no la del acta.
        </p>
        <SignedCopy convocatoriaId={convocatoriaId} list={list} document="lista" />
        {LIST_KINDS[kind].scored && (
          <SignedCopy convocatoriaId={convocatoriaId} list={list} document="acta" />
        )}
        <div>
          <TextField
            name="bulletin"
            label="Referencia del boletín (opcional)"
            extra="Por ejemplo, BOC n.º 45, de 5 de marzo de 2027."
          />
          <TextField name="bulletinUrl" label="Enlace al boletín (opcional)" />
        </div>
      </div>
    </FormDialog>
  );
}

function SignedCopy({
  convocatoriaId: id,
  list: { number, title, attestation },
  document,
}: Props & { document: ListDocument }): ReactElement {
  const { role } = useSession();
  const upload = useUploadSignedCopy({
    mutation: { onSuccess: () => toastSuccess('Copia firmada adjuntada') },
  });
  const remove = useRemoveSignedCopy();
  const copy = attestation[SIGNED[document]];
  const params = { document, seen: attestation.stamp };
  const name = document === 'acta' ? 'Acta' : title;
  const pdfUrl = document === 'acta' ? getDownloadActaUrl : getDownloadListUrl;
  return (
    <div className="quote stack tight" role="group" aria-label={name}>
      <h3>{name}</h3>
      <div className="row">
        <PdfButton url={(active) => pdfUrl(id, number, { role: active, original: true })}>
          PDF original
        </PdfButton>
        <DocxButton
          url={(active) => getDownloadListDocxUrl(id, number, { document, role: active })}
        >
          Word
        </DocxButton>
        <FileButton
          accept=".pdf,.xsig,.csig,.p7s,.p7m,.asice,.asics"
          loading={upload.isPending}
          onFile={(file) => upload.mutate({ id, number, params, data: { file } })}
        >
          {copy ? 'Sustituir la copia firmada' : 'Adjuntar la copia firmada'}
        </FileButton>
      </div>
      <FormError error={upload.error} />
      {copy && (
        <div className="row spread">
          <FileLink {...copy} href={getDownloadSignedCopyUrl(id, number, { document, role })} />
          <ConfirmAction
            type="text"
            size="small"
            danger
            label="Quitar"
            aria-label={`Quitar ${copy.name}`}
            question={`¿Quitar «${copy.name}»?`}
            consequence="Dejará de poder descargarse, y el portal no conserva el archivo."
            done="Copia firmada retirada"
            onConfirm={() => remove.mutateAsync({ id, number, params })}
          />
        </div>
      )}
    </div>
  );
}
