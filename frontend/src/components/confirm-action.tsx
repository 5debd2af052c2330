import { type ReactElement, type ReactNode, useState } from 'react';
import { toastSuccess } from '../lib/toast';
import { ActionButton, type ActionButtonProps } from './action-button';
import { FormDialog } from './form-dialog';
import { ReasonField } from './reason-field';

interface Props extends Pick<
  ActionButtonProps,
  'action' | 'type' | 'danger' | 'size' | 'aria-label'
> {
  label: string;
  question: string;
  /** What will happen, and to how many. */
  consequence: ReactNode;
  asksReason?: boolean;
  /** The toast for when it is done. */
  done: string;
  onConfirm: (reason: string) => Promise<unknown>;
}

/** A step that cannot be undone. */
export function ConfirmAction({
  label,
  question,
  consequence,
  asksReason,
  done,
  onConfirm,
  ...button
}: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const confirm = async ({ reason = '' }: { reason?: string }): Promise<void> => {
    await onConfirm(reason);
    toastSuccess(done);
  };
  return (
    <>
      <ActionButton {...button} onClick={() => setOpen(true)}>
        {label}
      </ActionButton>
      {open && (
        <FormDialog
          title={question}
          submitLabel={label}
          danger={button.danger}
          onSubmit={confirm}
          onClose={() => setOpen(false)}
        >
          <div className="stack">
            <p>{consequence}</p>
            {asksReason && <ReasonField />}
          </div>
        </FormDialog>
      )}
    </>
  );
}
