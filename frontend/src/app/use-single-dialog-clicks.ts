import { useEffect } from 'react';

const DIALOG_BUTTONS = '.dialog-buttons, .ant-modal-footer, .ant-modal-close';

/**
 * A fast reply puts a new dialog under the pointer between the two halves of a double click. The
 * second would then press its «Hecho», and close a link or a code that is shown only once.
 */
export function useSingleDialogClicks(): void {
  useEffect(() => {
    const swallowRepeat = (click: MouseEvent): void => {
      if (click.detail < 2 || !(click.target as Element).closest(DIALOG_BUTTONS)) return;
      click.preventDefault();
      click.stopPropagation();
    };
    document.addEventListener('click', swallowRepeat, true);
    return () => document.removeEventListener('click', swallowRepeat, true);
  }, []);
}
