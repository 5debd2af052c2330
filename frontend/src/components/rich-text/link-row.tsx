import type { Editor } from '@tiptap/core';
import { Button, Input } from 'antd';
import { safeLink } from 'backend/src/platform/text/rich-text';
import { type ReactElement, useState } from 'react';

/** People leave out an address's scheme. */
export function linkFrom(typed: string): string | undefined {
  const text = typed.trim();
  if (/^[^\s@:/]+@[^\s@]+\.\w+$/.test(text)) return safeLink(`mailto:${text}`);
  if (/^[a-z]+:/i.test(text)) return safeLink(text);
  return /^[^\s/]+\.\w{2,}(\/\S*)?$/.test(text) ? safeLink(`https://${text}`) : undefined;
}

/** Sets the link of the selected words, or writes the address itself if none are selected. */
export function LinkRow({ editor, onDone }: { editor: Editor; onDone: () => void }): ReactElement {
  const [current] = useState(() => editor.getAttributes('link').href as string | undefined);
  const [typed, setTyped] = useState(current ?? '');
  const [isWrong, setWrong] = useState(false);
  const whole = (): ReturnType<Editor['chain']> => editor.chain().focus().extendMarkRange('link');
  const apply = (): void => {
    const href = linkFrom(typed);
    if (!href) return setWrong(true);
    if (current || !editor.state.selection.empty) whole().setLink({ href }).run();
    else
      whole()
        .insertContent({
          type: 'text',
          text: typed.trim(),
          marks: [{ type: 'link', attrs: { href } }],
        })
        .unsetMark('link')
        .run();
    onDone();
  };
  const close = (chain: ReturnType<Editor['chain']>): void => {
    chain.run();
    onDone();
  };

  return (
    <div className="rich-link">
      <Input
        autoFocus
        inputMode="url"
        aria-label="Dirección del enlace"
        aria-invalid={isWrong}
        placeholder="https://"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== 'Escape') return;
          // Neither key is for the form or the dialog around the editor.
          event.preventDefault();
          event.stopPropagation();
          if (event.key === 'Enter') apply();
          else close(editor.chain().focus());
        }}
      />
      <Button type="primary" onClick={apply}>
        Enlazar
      </Button>
      {current && <Button onClick={() => close(whole().unsetLink())}>Quitar el enlace</Button>}
      {isWrong && (
        <p className="field-error" role="alert">
          Escribe una dirección web, como www.centro.es, o un correo.
        </p>
      )}
    </div>
  );
}
