import { type ReactElement, type ReactNode, useState } from 'react';
import { CloseDialog } from '#lib/close-dialog';
import { ActionButton, type ActionButtonProps, ALLOWED } from './action-button';

export interface DialogActionProps extends Omit<Partial<ActionButtonProps>, 'onClick' | 'to'> {
  label: string;
  /** The dialog, which is mounted only while it is open, and needs no `onClose`. */
  children: ReactNode;
}

/**
 * A button that opens a dialog of its own. Leave `action` out if the server has no say over it:
 * one that is passed as undefined hides the button.
 */
export function DialogAction({ label, children, ...button }: DialogActionProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ActionButton action={ALLOWED} {...button} onClick={() => setOpen(true)}>
        {label}
      </ActionButton>
      {open && <CloseDialog value={() => setOpen(false)}>{children}</CloseDialog>}
    </>
  );
}
