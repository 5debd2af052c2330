import { Form, Input } from 'antd';
import './official.css';
import type { ReactElement } from 'react';
import type { StationeryDto, StationeryInputDto } from '#api/generated/api.schemas';
import {
  getDownloadCallLogoUrl,
  getStationery,
  updateStationery,
  useRemoveCallLogo,
  useUploadCallLogo,
} from '#api/generated/official';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { Field, TextField } from '#components/fields';
import { FileButton } from '#components/file-button';
import { FormDialog } from '#components/form-dialog';
import { FormError } from '#components/form-error';
import { Facts, Panel, TwoLines } from '#components/panel';
import { fieldsLike, useMergedSave } from '#components/use-merged-save';
import { usePortal } from '#lib/portal';
import { useSession } from '#lib/session';

export interface StationeryProps {
  convocatoriaId: number;
  stationery: StationeryDto;
}

const NAMES = {
  authority: 'Órgano',
  signatory: 'Quién firma',
  signatoryPosition: 'Cargo',
  place: 'Lugar',
  appeals: 'Recursos',
};

export function StationeryPanel(props: StationeryProps): ReactElement {
  const { authority, signatory, signatoryPosition, place, appeals, hasShippedAppeals, edit } =
    props.stationery;
  const { title } = usePortal();
  return (
    <Panel
      title="Órgano, firma y recursos"
      extra={
        <DialogAction action={edit} type="primary" label="Editar">
          <StationeryDialog {...props} />
        </DialogAction>
      }
    >
      <Facts
        items={{
          Órgano: authority || (
            <TwoLines detail="Es el nombre del portal, mientras no indiques otro.">
              {title}
            </TwoLines>
          ),
          'Quién firma': (
            <TwoLines detail={signatoryPosition}>{signatory || 'Sin indicar'}</TwoLines>
          ),
          Lugar: place,
        }}
      />
      <div className="quote stack tight">
        <h3>Recursos</h3>
        <p className="prose">{appeals}</p>
        {hasShippedAppeals && (
          <p className="muted small">
            Es un texto general. Conviene que diga qué recurso cabe en esta convocatoria y ante
            quién (artículo 40.2 de la Ley 39/2015).
          </p>
        )}
      </div>
    </Panel>
  );
}

function StationeryDialog({ convocatoriaId, stationery }: StationeryProps): ReactElement {
  const [form] = Form.useForm<StationeryInputDto>();
  const update = useMergedSave<StationeryDto, StationeryInputDto>({
    opened: stationery,
    inputOf: fieldsLike,
    send: (input, seen) => updateStationery(convocatoriaId, input, { seen }),
    reload: () => getStationery(convocatoriaId),
    onMerged: form.setFieldsValue,
    names: NAMES,
  });
  return (
    <>
      <FormDialog
        form={form}
        title="Órgano, firma y recursos"
        submitLabel="Guardar"
        width={720}
        initialValues={stationery}
        done="Datos guardados"
        onSubmit={update.mutateAsync}
      >
        <TextField
          name="authority"
          label={NAMES.authority}
          extra="El que resuelve. Encabeza cada página."
        />
        <div className="field-grid">
          <TextField name="signatory" label={NAMES.signatory} />
          <TextField name="signatoryPosition" label={NAMES.signatoryPosition} />
          <TextField name="place" label={NAMES.place} />
        </div>
        <Field
          name="appeals"
          label={NAMES.appeals}
          extra="Va en cada lista y en cada notificación. Si lo dejas vacío, vuelve el texto del portal."
        >
          <Input.TextArea autoSize={{ minRows: 4, maxRows: 12 }} />
        </Field>
      </FormDialog>
      {update.dialog}
    </>
  );
}

export function LogosPanel({
  convocatoriaId: id,
  stationery: { logos, edit },
}: StationeryProps): ReactElement {
  const { role } = useSession();
  const upload = useUploadCallLogo();
  const remove = useRemoveCallLogo();
  const add = edit.allowed && (
    <FileButton
      accept=".png,.jpg,.jpeg,.webp"
      loading={upload.isPending}
      onFile={(file) => upload.mutate({ id, data: { file } })}
    >
      Añadir un logotipo
    </FileButton>
  );
  return (
    <Panel title="Logotipos" extra={add}>
      <FormError error={upload.error} />
      <p className="muted">
        Encabezan cada página, en este orden. Una convocatoria cofinanciada debe llevar los de sus
        fondos.
      </p>
      {logos.length > 0 && (
        <ul className="bare-list logos">
          {logos.map(({ digest, name }) => (
            <li key={digest}>
              <img src={getDownloadCallLogoUrl(id, digest, { role })} alt={name} />
              <ConfirmAction
                action={edit.allowed ? edit : undefined}
                type="text"
                size="small"
                danger
                label="Quitar"
                aria-label={`Quitar ${name}`}
                question={`¿Quitar «${name}»?`}
                consequence="No saldrá en los próximos documentos. Los ya publicados lo conservan."
                done="Logotipo quitado"
                onConfirm={() => remove.mutateAsync({ id, digest })}
              />
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
