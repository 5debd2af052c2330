import { Extension } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import { type Block, passagesIn } from 'backend/src/platform/text/rich-text';
import { counted } from '#lib/numbers';
import { cleanText } from '#lib/text';
import { asElement } from './editor-document';
import type { Pictures, PlainFormat } from './editor-props';
import { forCell, readPastedHtml } from './pasted-html';
import { loadersOf } from './picture-files';
import { PictureUploads } from './picture-uploads';

const imagesIn = (data: DataTransfer | null): File[] =>
  [...(data?.files ?? [])].filter(({ type }) => type.startsWith('image/'));

/** Takes what is pasted or dropped through the portal's own reader, and uploads its pictures. */
export function pasteHandling(
  pictures: () => Pictures | undefined,
  uploads: PictureUploads,
  onTrouble: (message: string) => void,
  format?: PlainFormat,
): Extension {
  let clipboard: DataTransfer | null = null;
  const leftOut = (count: number): void =>
    onTrouble(
      pictures()?.add
        ? `No se ${count === 1 ? 'ha' : 'han'} podido pegar ${counted(count, 'imagen', 'imágenes')}. Copia cada una por separado, o usa el botón «Imagen».`
        : 'Este texto no admite imágenes: se ha pegado sin ellas.',
    );

  return Extension.create({
    name: 'pasteHandling',
    addProseMirrorPlugins() {
      const { editor } = this;
      const takeFiles = (event: Event, files: File[], at?: number): boolean => {
        if (files.length === 0) return false;
        event.preventDefault();
        if (pictures()?.add) uploads.insert(editor, files, at);
        else leftOut(files.length);
        return true;
      };

      const cleanHtml = (html: string): string => {
        const { blocks, sources } = readPastedHtml(html);
        if (format) return asElement(format.read(format.write(blocks))).innerHTML;
        const ownIdOf = (source: string): number | undefined => {
          const id = Number(/\/files\/(\d+)/.exec(source)?.[1]);
          const url = pictures()?.urlOf(id);
          return url && source.endsWith(url) ? id : undefined;
        };
        // What an editor like this one has copied already fits, and says how it was cut.
        if (html.includes('data-pm-slice') && sources.every(ownIdOf) && !editor.isActive('table'))
          return html;

        const loaders = loadersOf(sources, clipboard?.getData('text/rtf') ?? '');
        let placed = 0;
        const withPictures = (some: readonly Block[]): Block[] =>
          some.flatMap((block): Block | Block[] => {
            if (block.kind === 'list') return { ...block, items: block.items.map(withPictures) };
            if (block.kind !== 'picture') return block;
            const load = pictures()?.add && loaders[block.fileId];
            const fileId =
              ownIdOf(sources[block.fileId] ?? '') ??
              (load && uploads.start(editor, load, block.alt));
            if (fileId) placed += 1;
            return fileId ? { ...block, fileId } : [];
          });
        const { innerHTML } = asElement(
          withPictures(editor.isActive('table') ? forCell(blocks) : blocks),
        );
        if (placed < sources.length) leftOut(sources.length - placed);
        // The caret needs somewhere to go after a picture.
        return blocks.at(-1)?.kind === 'picture' ? `${innerHTML}<p></p>` : innerHTML;
      };

      return [
        new Plugin({
          appendTransaction: (_changes, _before, state) => uploads.settle(state),
          props: {
            handleDOMEvents: {
              // A plain format has no sublists, so Tab is left to the browser.
              keydown: (_view, { key }) => Boolean(format) && key === 'Tab',
              paste: (_view, event) => {
                clipboard = event.clipboardData;
                // A spreadsheet also copies its cells as a picture, which is not what was meant.
                const files = imagesIn(clipboard);
                const hasText =
                  files.length > 0 &&
                  passagesIn(readPastedHtml(clipboard?.getData('text/html') ?? '').blocks).length >
                    0;
                return !hasText && takeFiles(event, files);
              },
              drop: (view, event) => {
                clipboard = event.dataTransfer;
                const at = view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos;
                return !view.dragging && takeFiles(event, imagesIn(clipboard), at);
              },
            },
            transformPastedHTML: cleanHtml,
            transformPastedText: (text) => cleanText(text),
          },
        }),
      ];
    },
  });
}
