import { type ReactElement, type ReactNode, useState } from 'react';
import { ActionButton, type ActionButtonProps } from './action-button';

type Props = Omit<ActionButtonProps, 'onClick' | 'to'> & {
  /** Draws the dialog, which is mounted only while it is open. */
  dialog: (close: () => void) => ReactNode;
};

/** A button that opens a dialog of its own. */
export function DialogAction({ dialog, ...button }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ActionButton {...button} onClick={() => setOpen(true)} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}
