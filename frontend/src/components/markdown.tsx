import type { ReactElement } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';

// The page owns the top two heading levels.
const COMPONENTS: Components = { h1: 'h3', h2: 'h3', h3: 'h4', h5: 'h4', h6: 'h4' };

/** HTML in the text stays text, and no image is loaded. */
export function Markdown({
  text,
  Anchor,
}: {
  text: string;
  Anchor?: Components['a'];
}): ReactElement {
  return (
    <div className="markdown">
      <ReactMarkdown
        components={{ ...COMPONENTS, a: Anchor ?? 'a' }}
        remarkPlugins={[remarkGfm]}
        disallowedElements={['img', 'input']}
      >
        {text}
      </ReactMarkdown>
    </div>
  );
}
