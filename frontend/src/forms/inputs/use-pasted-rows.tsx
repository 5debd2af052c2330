import { SnippetsOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { type ClipboardEvent, type ReactElement, type ReactNode, useState } from 'react';
import { type PasteTarget, PasteDialog } from './paste-dialog';

/** Word's lists have tabs too, but only a sheet or a table is also copied as several cells of HTML. */
function isCells(clipboard: DataTransfer): boolean {
  const html = clipboard.getData('text/html');
  if (html) return (html.match(/<t[dh][\s>]/gi)?.length ?? 0) > 1;
  return /[\p{L}\d€"] *\t/u.test(clipboard.getData('text/plain'));
}

/** Lets a list take rows from a spreadsheet: pasted into any of its boxes, or through its button. */
export function usePastedRows(target: PasteTarget): {
  onPaste: (event: ClipboardEvent<HTMLElement>) => void;
  button: ReactElement;
  dialog: ReactNode;
} {
  const [text, setText] = useState<string>();
  return {
    onPaste: (event) => {
      // React hands on the dialog's own pastes too, though it is elsewhere in the page.
      if (text !== undefined || !isCells(event.clipboardData)) return;
      event.preventDefault();
      setText(event.clipboardData.getData('text/plain'));
    },
    button: (
      <Button
        icon={<SnippetsOutlined aria-hidden />}
        disabled={target.room <= 0}
        onClick={() => setText('')}
      >
        Pegar filas
      </Button>
    ),
    dialog: text !== undefined && (
      <PasteDialog target={target} pasted={text} onClose={() => setText(undefined)} />
    ),
  };
}
