import { drawRichText } from 'backend/src/platform/text/draw-rich-text';
import { readRichText } from 'backend/src/platform/text/read-rich-text';
import type { Block, Picture } from 'backend/src/platform/text/rich-text';
import { createElement, type ReactElement } from 'react';
import './rich-text.css';

interface Props {
  text: string | Block[];
  picture?: (picture: Picture) => ReactElement;
}

export function RichText({ text, picture }: Props): ReactElement {
  const drawn = drawRichText<ReactElement>(typeof text === 'string' ? readRichText(text) : text, {
    element: (tag, attributes, children) => createElement(tag, attributes, ...children),
    picture,
  });
  return createElement('div', { className: 'rich-text' }, ...drawn);
}
