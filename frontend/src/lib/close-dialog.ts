import { createContext, useContext } from 'react';

export const CloseDialog = createContext((): void => {
  throw new Error('A dialog needs an onClose, or a DialogAction around it');
});

/** Closes a dialog with its own `onClose`, or else through the `DialogAction` that opened it. */
export function useCloseDialog(onClose?: () => void): () => void {
  const closeAction = useContext(CloseDialog);
  return onClose ?? closeAction;
}
