import { Node } from '@tiptap/core';
import type { NodeView } from '@tiptap/pm/view';

/** A picture, with the box in which its writer describes it. While it is on its way, its `fileId` is negative. */
export function pictureNode(urlOf: (fileId: number) => string | undefined): Node {
  return Node.create({
    name: 'picture',
    group: 'block',
    atom: true,
    addAttributes: () => ({
      fileId: { default: 0, parseHTML: (image) => Number(image.dataset.fileId), rendered: false },
      alt: { default: '', parseHTML: (image) => image.getAttribute('alt'), rendered: false },
    }),
    parseHTML: () => [{ tag: 'img[data-file-id]' }],
    renderHTML: ({ node }) => {
      const { fileId, alt } = node.attrs as { fileId: number; alt: string };
      return ['img', { 'data-file-id': fileId, alt, src: urlOf(fileId) }];
    },
    addNodeView:
      () =>
      ({ node: first, view, getPos }): NodeView => {
        const make = <Tag extends keyof HTMLElementTagNameMap>(
          tag: Tag,
          properties: Partial<HTMLElementTagNameMap[Tag]> = {},
        ): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);
        const [image, state, input] = [
          make('img'),
          make('span', { className: 'muted' }),
          make('input'),
        ];
        const label = make('label', {
          textContent: 'Descripción de la imagen, para quien no puede verla',
        });
        const remove = make('button', {
          type: 'button',
          className: 'text-button',
          textContent: 'Quitar la imagen',
        });
        const dom = make('figure', { className: 'rich-picture' });
        label.append(input);
        dom.append(image, state, label, remove);

        input.oninput = (): void =>
          view.dispatch(view.state.tr.setNodeAttribute(getPos() as number, 'alt', input.value));
        input.onkeydown = (event): void => {
          if (event.key === 'Enter') event.preventDefault();
        };
        remove.onclick = (): void => {
          const at = getPos() as number;
          view.dispatch(view.state.tr.delete(at, at + 1));
          view.focus();
        };
        const update = (node: typeof first): boolean => {
          if (node.type !== first.type) return false;
          const { fileId, alt } = node.attrs as { fileId: number; alt: string };
          const url = urlOf(fileId);
          if (url && image.getAttribute('src') !== url) image.src = url;
          Object.assign(image, { alt, hidden: !url });
          state.textContent = url
            ? ''
            : fileId < 0
              ? 'Subiendo la imagen…'
              : 'Aquí no se puede mostrar esta imagen.';
          if (input.value !== alt) input.value = alt;
          return true;
        };
        update(first);
        return {
          dom,
          update,
          ignoreMutation: () => true,
          stopEvent: ({ target }) => target === input || target === remove || target === label,
        };
      },
  });
}
