import { type ReactElement, Suspense } from 'react';
import { PartUnavailable } from '#components/part-unavailable';
import { lazyPart } from '#lib/lazy-part';
import type { EditorProps } from './editor-props';
import './rich-text-input.css';

/** A form calls this as it opens, so that its later steps need no connection. */
export const loadEditor = (): Promise<typeof import('./editor')> => import('./editor');

const Editor = lazyPart(loadEditor, PartUnavailable);

/** The editor of every formatted text. It is large, so only the pages that show one load it. */
export function RichTextInput(props: EditorProps): ReactElement {
  return (
    // A link to this part can focus the frame before the editor has arrived, which then takes over.
    <div
      className="rich-input"
      tabIndex={-1}
      onFocus={({ target, currentTarget }) => {
        if (target === currentTarget)
          target.querySelector<HTMLElement>('[contenteditable]')?.focus();
      }}
    >
      <Suspense fallback={<div className="rich-frame" aria-busy />}>
        <Editor {...props} />
      </Suspense>
    </div>
  );
}
