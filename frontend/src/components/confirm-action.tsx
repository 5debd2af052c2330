import type { ReactElement, ReactNode } from 'react';
import { DialogAction, type DialogActionProps } from './dialog-action';
import { ReasonField } from './fields';
import { FormDialog } from './form-dialog';

interface Props extends Omit<DialogActionProps, 'children'> {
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
  question,
  consequence,
  asksReason,
  reasonHint,
  done,
  onConfirm,
  ...button
}: Props): ReactElement {
  return (
    <DialogAction {...button}>
      <FormDialog
        title={question}
        submitLabel={button.label}
        danger={button.danger}
        done={done}
        onSubmit={({ reason = '' }: { reason?: string }) => onConfirm(reason)}
      >
        <div className="stack">
          <p>{consequence}</p>
          {asksReason && <ReasonField extra={reasonHint} />}
        </div>
      </FormDialog>
    </DialogAction>
  );
}
