import type { Editor } from '@tiptap/core';
import { writeRichText } from 'backend/src/platform/text/write-rich-text';
import { ApiError } from '#api/api-error';
import { toastError } from '#lib/toast';
import type { Pictures } from './editor-props';
import { shrunk } from './picture-files';

let lastPendingId = 0;

/** Uploads an editor's pictures one at a time, each while a stand-in keeps its place in the text. */
export class PictureUploads {
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly pictures: () => Pictures | undefined,
    private readonly onTrouble: (message: string) => void,
  ) {}

  /** Returns the id for the stand-in, which the caller inserts at once. */
  start(editor: Editor, load: () => Promise<Blob>, alt = ''): number {
    const pendingId = (lastPendingId -= 1);
    this.queue = this.queue.then(() => this.upload(editor, pendingId, load, alt));
    return pendingId;
  }

  insert(editor: Editor, files: readonly Blob[], at?: number): void {
    const nodes = files.map((file) => ({
      type: 'picture',
      attrs: { fileId: this.start(editor, () => Promise.resolve(file)) },
    }));
    const { $from, $to } = editor.state.selection;
    const place = at === undefined ? $to : editor.state.doc.resolve(at);
    // A cell holds no picture, which then goes under its table.
    const inTable = place.depth > 0 && place.node(1).type.name === 'table';
    const range = inTable
      ? place.after(1)
      : (at ?? { from: $from.parent.isTextblock ? $from.pos : $to.pos, to: $to.pos });
    editor.chain().focus().insertContentAt(range, nodes).run();
  }

  private async upload(
    editor: Editor,
    pendingId: number,
    load: () => Promise<Blob>,
    alt: string,
  ): Promise<void> {
    let fileId: number | undefined;
    try {
      fileId = await this.pictures()?.add?.(await shrunk(await load()));
    } catch (error) {
      const reason =
        error instanceof ApiError ? error.detail : 'No se puede leer: guárdala como JPEG o PNG.';
      (editor.isDestroyed ? toastError : this.onTrouble)(
        `No se ha insertado una imagen. ${reason}`,
      );
    }
    if (editor.isDestroyed) {
      if (fileId) this.pictures()?.append?.(writeRichText([{ kind: 'picture', fileId, alt }]));
      return;
    }
    const { tr, doc } = editor.state;
    doc.descendants((node, at) => {
      if (node.attrs.fileId !== pendingId) return;
      const now = tr.mapping.map(at);
      if (fileId) tr.setNodeAttribute(now, 'fileId', fileId);
      else tr.delete(now, now + 1);
    });
    editor.view.dispatch(tr.setMeta('addToHistory', false));
  }
}
