import type { Extensions } from '@tiptap/core';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import StarterKit from '@tiptap/starter-kit';
import { safeLink } from 'backend/src/platform/text/rich-text';
import { pictureNode } from './picture-node';

const NOT_STORED = {
  blockquote: false,
  code: false,
  codeBlock: false,
  horizontalRule: false,
  strike: false,
  underline: false,
} as const;

/** What the editor offers is what a stored text can hold, and nothing more. */
export function richExtensions(urlOf: (fileId: number) => string | undefined): Extensions {
  return [
    StarterKit.configure({
      ...NOT_STORED,
      heading: { levels: [3, 4] },
      link: {
        openOnClick: false,
        defaultProtocol: 'https',
        isAllowedUri: (address) => safeLink(address) !== undefined,
        // A full stop with no space after it, as in «aula.es», does not make an address.
        shouldAutoLink: (typed) => /^https?:\/\//.test(typed),
      },
    }),
    Table.extend({
      // Tab leaves the last cell instead of adding a row, so that the keyboard is never trapped.
      addKeyboardShortcuts() {
        return { ...this.parent?.(), Tab: () => this.editor.commands.goToNextCell() };
      },
    }).configure({ cellMinWidth: 80 }),
    TableRow,
    TableHeader.extend({ content: 'paragraph+' }),
    TableCell.extend({ content: 'paragraph+' }),
    pictureNode(urlOf),
  ];
}

export const PLAIN_EXTENSIONS: Extensions = [
  StarterKit.configure({
    ...{ ...NOT_STORED, bold: false, italic: false, link: false, bulletList: false },
    heading: { levels: [3] },
  }),
];
