import { Button, Form, type FormInstance, Modal } from 'antd';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { ApiError } from '#api/api-error';
import { useCloseDialog } from '#lib/close-dialog';
import { refreshScreen } from '#lib/query-client';
import { useCountedInTable } from '#lib/row-dialogs';
import { dismissErrorToast, toastSuccess } from '#lib/toast';
import { useWorkInProgress } from '#lib/work-in-progress';
import { Callout } from './callout';
import { clearFieldErrors, FormError, showFieldErrors } from './form-error';

export interface FormDialogProps<Values> {
  title: string;
  submitLabel: string;
  danger?: boolean;
  width?: number;
  /** Keeps the dialog open after a success, for when another step takes its place. */
  staysOpen?: boolean;
  form?: FormInstance<Values>;
  initialValues?: Partial<Values>;
  /** The dialog closes when this resolves. If it rejects, what was typed stays, with the reason. */
  onSubmit: (values: Values) => Promise<unknown>;
  /** The toast to show after a success. */
  done?: string;
  onClose?: () => void;
  children: ReactNode;
}

/** From this length on, a text is work that a slip of the hand must not lose. */
const LONG_TEXT = 40;

/** A form in a dialog, which is open for as long as it is mounted. */
export function FormDialog<Values>(props: FormDialogProps<Values>): ReactElement {
  const { title, submitLabel, danger, width, initialValues, onSubmit, children } = props;
  const onClose = useCloseDialog(props.onClose);
  const [form] = Form.useForm(props.form);
  const name = useId();
  const [error, setError] = useState<ApiError | null>(null);
  const [busy, setBusy] = useState(false);
  const [warned, setWarned] = useState(false);
  useWorkInProgress();
  useCountedInTable();

  const faulty = Object.keys(error?.fields ?? {});
  const shownByField =
    faulty.length > 0 && faulty.every((field) => field in (form.getFieldsValue() as object));

  const submit = async (values: Values): Promise<void> => {
    setBusy(true);
    try {
      await onSubmit(values);
      if (props.done) toastSuccess(props.done);
      if (!props.staysOpen) onClose();
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      // The dialog now shows what has changed, which on a phone the toast would cover.
      if (failure.isStale) dismissErrorToast();
      setError(failure);
      showFieldErrors(form, failure);
    } finally {
      setBusy(false);
    }
  };

  // A conflict often means that the page behind is out of date. Reloading it any sooner could take
  // the dialog away, with its explanation and what was typed.
  const cancel = (): void => {
    if (error?.status === 409) void refreshScreen();
    onClose();
  };
  const dismiss = (): void => {
    const hasText = Object.values(form.getFieldsValue() as object).some(
      (value) => typeof value === 'string' && value.length >= LONG_TEXT,
    );
    if (hasText && form.isFieldsTouched()) setWarned(true);
    else cancel();
  };
  const cancelLabel = submitLabel.startsWith('Cancelar') ? 'Volver' : 'Cancelar';

  return (
    <Modal
      open
      title={title}
      width={width}
      footer={null}
      mask={{ closable: false }}
      onCancel={dismiss}
    >
      <Form
        form={form}
        name={name}
        layout="vertical"
        noValidate
        initialValues={initialValues}
        onValuesChange={(changed: object) => error && clearFieldErrors(form, changed)}
        onFinish={(values) => void submit(values)}
        className="stack"
      >
        <div>{children}</div>
        {!shownByField && <FormError error={error} />}
        {warned && (
          <Callout type="warning">
            Lo que has escrito no está guardado. Para descartarlo, pulsa «{cancelLabel}».
          </Callout>
        )}
        <div className="dialog-buttons">
          <Button onClick={cancel}>{cancelLabel}</Button>
          <Button type="primary" htmlType="submit" danger={danger} loading={busy}>
            {submitLabel}
          </Button>
        </div>
      </Form>
    </Modal>
  );
}
