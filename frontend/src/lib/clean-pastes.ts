// Through './text', the login page would also download the rules of searches and awards.
import { cleanText } from 'backend/src/platform/text/tidy';

function isTextBox(element: unknown): element is HTMLInputElement | HTMLTextAreaElement {
  if (element instanceof HTMLInputElement) return element.type !== 'password';
  return element instanceof HTMLTextAreaElement;
}

/** A paste is cleaned as the server will clean it, so that a save never changes the text under its writer. */
export function cleanPaste(event: ClipboardEvent): void {
  const box = event.target;
  const pasted = event.clipboardData?.getData('text/plain').replace(/\r\n/g, '\n') ?? '';
  const clean = cleanText(pasted);
  if (event.defaultPrevented || clean === pasted || !isTextBox(box)) return;
  event.preventDefault();
  const text = box instanceof HTMLInputElement ? clean.replace(/\n+/g, ' ') : clean;
  // It is deprecated, but nothing else keeps the caret and the browser's undo.
  document.execCommand('insertText', false, text);
}
