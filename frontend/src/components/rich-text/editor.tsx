import { getSchema } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { EditorContent, useEditor } from '@tiptap/react';
import { Alert } from 'antd';
import { readRichText } from 'backend/src/platform/text/read-rich-text';
import { visibleLength } from 'backend/src/platform/text/rich-text';
import { writeRichText } from 'backend/src/platform/text/write-rich-text';
import {
  type ReactElement,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useState,
} from 'react';
import { CharacterCount } from '#components/character-count';
import { Store } from '#lib/store';
import { blocksOf, documentOf } from './editor-document';
import type { EditorProps } from './editor-props';
import { PLAIN_EXTENSIONS, richExtensions } from './extensions';
import { followChange } from './follow-change';
import { pasteHandling } from './paste-handling';
import { PictureUploads } from './picture-uploads';
import { Toolbar } from './toolbar';
import './rich-text.css';

const SCROLL_ROOM = { top: 140, bottom: 110, left: 0, right: 0 };

const MARKDOWN = { read: readRichText, write: writeRichText };

export default function Editor(props: EditorProps): ReactElement {
  const { value = '', readOnly = false, pictures, format, maxLength, handle } = props;
  const [trouble, setTrouble] = useState('');
  const [{ latest, shown, uploads, extensions, content, read, textOf }] = useState(() => {
    const { read, write } = format ?? MARKDOWN;
    const latest = new Store(props);
    const picturesNow = (): EditorProps['pictures'] => latest.get().pictures;
    const uploads = new PictureUploads(picturesNow, setTrouble);
    const extensions = [
      ...(format ? PLAIN_EXTENSIONS : richExtensions((fileId) => picturesNow()?.urlOf(fileId))),
      pasteHandling(picturesNow, uploads, setTrouble, format),
    ];
    const first = documentOf(read(value), getSchema(extensions));
    const textOf = (doc: Node): string => write(blocksOf(doc));
    // The value that the editor shows, and how the editor itself would write that.
    const shown = new Store({ value, written: textOf(first) });
    return { latest, shown, uploads, extensions, read, textOf, content: first.toJSON() as object };
  });

  const labels = Object.entries(props).filter(
    ([name, given]) => /^(id$|aria-)/.test(name) && given !== undefined,
  );
  const editor = useEditor({
    extensions,
    content,
    editable: !readOnly,
    // Other rules would take the asterisks of «3 * 4 * 5» for italics.
    enableInputRules: ['bulletList', 'orderedList'],
    enablePasteRules: ['link'],
    editorProps: {
      attributes: {
        ...Object.fromEntries(labels.map(([name, given]) => [name, `${given as string}`])),
        ...{ class: 'rich-text', role: 'textbox', 'aria-multiline': 'true', lang: 'es' },
      },
      // The caret stays clear of the top bar and the toolbar, and of the corner's bar.
      scrollThreshold: SCROLL_ROOM,
      scrollMargin: SCROLL_ROOM,
    },

    onUpdate: ({ editor: { state } }) => {
      const written = textOf(state.doc);
      if (written === shown.get().written) return;
      shown.set({ value: written, written });
      latest.get().onChange?.(written);
    },
  });

  useLayoutEffect(() => {
    latest.set(props);
    if (value === shown.get().value || editor.isDestroyed) return;
    const [before, after] = [shown.get().value, value].map((text) =>
      documentOf(read(text), editor.schema),
    ) as [Node, Node];
    shown.set({ value, written: textOf(after) });
    const change = followChange(editor.state, before, after, textOf);
    editor.view.dispatch(
      change
        .setMeta('addToHistory', false)
        .setMeta('preventUpdate', true)
        .setMeta('preventAutolink', true),
    );
  });
  useEffect(() => {
    if (!editor.isDestroyed && document.activeElement === editor.view.dom.closest('.rich-input'))
      editor.view.focus();
  }, [editor]);
  useImperativeHandle(handle, () => ({
    insert: (text) => editor.chain().focus().insertContent({ type: 'text', text }).run(),
  }));

  return (
    <>
      <div className="rich-frame">
        {!readOnly && (
          <Toolbar
            editor={editor}
            isPlain={Boolean(format)}
            onPictures={pictures?.add && ((files) => uploads.insert(editor, files))}
          />
        )}
        <EditorContent editor={editor} />
      </div>
      {trouble && (
        <Alert
          showIcon
          type="warning"
          title={trouble}
          closable={{ 'aria-label': 'Cerrar el aviso', onClose: () => setTrouble('') }}
        />
      )}
      {maxLength && (
        <CharacterCount length={visibleLength(read(value))} maxLength={maxLength} always />
      )}
    </>
  );
}
