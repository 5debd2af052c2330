import type { Editor } from '@tiptap/core';
import { type EditorState, NodeSelection, type Transaction } from '@tiptap/pm/state';
import { writeRichText } from 'backend/src/platform/text/write-rich-text';
import { ApiError } from '#api/api-error';
import { noticeFailure } from '#lib/query-client';
import { toastError } from '#lib/toast';
import type { Pictures } from './editor-props';
import { shrunk } from './picture-files';

const RETRY_MS = 2000;

let lastPendingId = 0;

/** Uploads an editor's pictures one at a time, each while a stand-in keeps its place in the text. */
export class PictureUploads {
  private queue: Promise<void> = Promise.resolve();
  /** The file of each stand-in whose upload has ended, or null if it failed. */
  private readonly ended = new Map<number, number | null>();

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
    // A picture that stayed selected would be replaced by the next key.
    const { selection } = editor.state;
    if (!(selection instanceof NodeSelection)) return;
    if (!selection.$to.nodeAfter?.isTextblock)
      editor.commands.insertContentAt(selection.to, { type: 'paragraph' });
    editor.commands.setTextSelection(selection.to + 1);
  }

  /** Gives its file to each stand-in that has one. A redo can bring one back long after its upload. */
  settle({ tr, doc }: EditorState): Transaction | undefined {
    if (this.ended.size === 0) return undefined;
    doc.descendants((node, at) => {
      const fileId = this.ended.get(node.attrs.fileId as number);
      const now = tr.mapping.map(at);
      if (fileId) tr.setNodeAttribute(now, 'fileId', fileId);
      else if (fileId === null) tr.delete(now, now + 1);
      return !node.isTextblock;
    });
    return tr.docChanged ? tr.setMeta('addToHistory', false) : undefined;
  }

  /** With no connection, or no session, it waits for one. */
  private async stored(file: File): Promise<number | undefined> {
    for (;;) {
      try {
        return await this.pictures()?.add?.(file);
      } catch (error) {
        if (!(error instanceof ApiError) || !(error.status === 0 || error.status === 401))
          throw error;
        noticeFailure(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  private async upload(
    editor: Editor,
    pendingId: number,
    load: () => Promise<Blob>,
    alt: string,
  ): Promise<void> {
    let fileId: number | undefined;
    try {
      fileId = await this.stored(await shrunk(await load()));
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
    this.ended.set(pendingId, fileId ?? null);
    const settled = this.settle(editor.state);
    if (settled) editor.view.dispatch(settled);
  }
}
