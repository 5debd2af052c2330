// The table of formats is the server's own, so that both sides always agree.
import { extensionOf, EXTENSIONS, formatWith } from 'backend/src/files/file-formats';

/** What the server accepts as an attachment, for an input's `accept`. */
export const DOCUMENT_TYPES = EXTENSIONS.join(',');

/** Whether a blind reader can get a copy. The server has already put the name's extension right. */
export function canBeAnonymous(name: string): boolean {
  return formatWith(extensionOf(name))?.anonymous ?? false;
}
