import type { ReactElement, ReactNode } from 'react';
import { toastSuccess } from '#lib/toast';
import type { ActionButtonProps } from './action-button';
import { DialogAction } from './dialog-action';
import { FormDialog } from './form-dialog';
import { ReasonField } from './reason-field';

interface Props extends Pick<
  ActionButtonProps,
  'action' | 'type' | 'danger' | 'size' | 'aria-label'
> {
  label: string;
  question: string;
  /** Says what will happen, and to how many. */
  consequence: ReactNode;
  asksReason?: boolean;
  /** Says who will read the reason, when it goes further than the audit log. */
  reasonHint?: string;
  /** The toast to show once it is done. */
  done: string;
  onConfirm: (reason: string) => Promise<unknown>;
}

/** A button that asks for confirmation before a step that cannot be undone. */
export function ConfirmAction({
  label,
  question,
  consequence,
  asksReason,
  reasonHint,
  done,
  onConfirm,
  ...button
}: Props): ReactElement {
  const confirm = async ({ reason = '' }: { reason?: string }): Promise<void> => {
    await onConfirm(reason);
    toastSuccess(done);
  };
  return (
    <DialogAction
      {...button}
      dialog={(close) => (
        <FormDialog
          title={question}
          submitLabel={label}
          danger={button.danger}
          onSubmit={confirm}
          onClose={close}
        >
          <div className="stack">
            <p>{consequence}</p>
            {asksReason && <ReasonField extra={reasonHint} />}
          </div>
        </FormDialog>
      )}
    >
      {label}
    </DialogAction>
  );
}
