import { Form, Radio } from 'antd';
import './endorsements.css';
import { type ReactElement, useState } from 'react';
import {
  useAttachEndorsementDocument,
  useDispenseEndorsement,
  useRecordEndorsement,
  useRemindEndorsement,
  useReopenEndorsement,
} from '#api/generated/endorsements';
import type { EndorsementDto, RecordEndorsementDto } from '#api/generated/api.schemas';
import { ActionButton } from '#components/action-button';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { Field, ReasonField, TextField } from '#components/fields';
import { FileButton } from '#components/file-button';
import { FormDialog } from '#components/form-dialog';
import { DOCUMENT_TYPES } from '#lib/file-formats';
import { toastSuccess } from '#lib/toast';

const ANSWERS = [
  { value: true, label: 'Favorable' },
  { value: false, label: 'Negativa' },
];

export function EndorsementActions({
  endorsement,
}: {
  endorsement: EndorsementDto;
}): ReactElement | null {
  const { id, name, actions, stamp, status } = endorsement;
  const params = { seen: stamp };
  const remind = useRemindEndorsement({
    mutation: { onSuccess: () => toastSuccess('Recordatorio enviado', name) },
  });
  const attach = useAttachEndorsementDocument({
    mutation: { onSuccess: () => toastSuccess('Documento adjuntado', name) },
  });
  const dispense = useDispenseEndorsement();
  const reopen = useReopenEndorsement();
  if (Object.keys(actions).length === 0) return null;
  return (
    <div className="row endorsement-actions">
      <ActionButton
        action={actions.remind}
        size="small"
        aria-label={`Recordar a ${name}`}
        loading={remind.isPending}
        onClick={() => remind.mutate({ id })}
      >
        Recordar
      </ActionButton>
      <DialogAction
        action={actions.record}
        size="small"
        label="Registrar"
        aria-label={`Registrar la respuesta de ${name}`}
      >
        <RecordDialog endorsement={endorsement} />
      </DialogAction>
      {actions.attach && (
        <FileButton
          size="small"
          accept={DOCUMENT_TYPES}
          loading={attach.isPending}
          onFile={(file) => attach.mutate({ id, data: { file } })}
        >
          Adjuntar el documento
        </FileButton>
      )}
      <ConfirmAction
        action={actions.dispense}
        size="small"
        label="Dispensar"
        aria-label={`Dispensar a ${name}`}
        question={`¿Dispensar de la respuesta de ${name}?`}
        consequence={`Contará como si fuera favorable${status === 'denegado' ? ', aunque ha respondido que no' : ''}.`}
        asksReason
        reasonHint="Lo leen quienes presentan el proyecto."
        done="Visto bueno dispensado"
        onConfirm={(reason) => dispense.mutateAsync({ id, params, data: { reason } })}
      />
      <ConfirmAction
        action={actions.reopen}
        size="small"
        label="Pedir de nuevo"
        aria-label={`Pedir de nuevo a ${name}`}
        question={`¿Pedirlo de nuevo a ${name}?`}
        consequence="Su respuesta actual dejará de contar, aunque se conserva en el expediente, y recibirá otra petición."
        asksReason
        reasonHint="Lo leen quienes presentan el proyecto."
        done="Pedido de nuevo"
        onConfirm={(reason) => reopen.mutateAsync({ id, params, data: { reason } })}
      />
    </div>
  );
}

function RecordDialog({
  endorsement: { id, name, stamp },
}: {
  endorsement: EndorsementDto;
}): ReactElement {
  const [form] = Form.useForm<RecordEndorsementDto>();
  const granted = Form.useWatch('granted', form);
  const [file, setFile] = useState<File>();
  const attach = useAttachEndorsementDocument();
  const record = useRecordEndorsement({
    // The answer stands even if its file is refused, and its row then offers to attach another.
    mutation: {
      onSuccess: (recorded) =>
        file && attach.mutateAsync({ id: recorded.id, data: { file } }).catch(() => undefined),
    },
  });
  return (
    <FormDialog<RecordEndorsementDto>
      title={`Registrar la respuesta de ${name}`}
      submitLabel="Registrar"
      form={form}
      onSubmit={(data) => record.mutateAsync({ id, params: { seen: stamp }, data })}
    >
      <Field name="granted" label="Qué dice el documento firmado" required="Elige la respuesta.">
        <Radio.Group aria-label="Qué dice el documento firmado" options={ANSWERS} />
      </Field>
      <TextField
        name="signedBy"
        label="Quién lo firma"
        extra="Su nombre y su cargo."
        required="Escribe quién lo firma."
      />
      {granted === false && <ReasonField extra="Lo leen quienes presentan el proyecto." />}
      <div className="row">
        <FileButton accept={DOCUMENT_TYPES} onFile={setFile}>
          {file ? 'Elegir otro archivo' : 'Adjuntar el documento'}
        </FileButton>
        <span className="prose">{file?.name}</span>
      </div>
    </FormDialog>
  );
}
