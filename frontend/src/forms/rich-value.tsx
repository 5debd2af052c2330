import { readRichText } from 'backend/src/platform/text/read-rich-text';
import {
  type Block,
  passagesIn,
  type Picture,
  picturesIn,
  type Span,
  textOfSpans,
} from 'backend/src/platform/text/rich-text';
import { type ReactElement, useContext, useMemo } from 'react';
import { ProjectFileUrl } from '#components/file-link';
import { RichText } from '#components/rich-text/rich-text';
import { useSession } from '#lib/session';
import { changedPieces } from './marks';

type Mark = 'ins' | 'del';

const wordsOf = (blocks: readonly Block[]): string =>
  passagesIn(blocks)
    .map((spans) => `${textOfSpans(spans)}\n`)
    .join('');

/** The same blocks, with the words that `other` lacks marked. */
function withChanges(blocks: readonly Block[], other: readonly Block[], mark: Mark): Block[] {
  const isChanged = changedPieces(wordsOf(blocks), wordsOf(other), mark).flatMap(
    ({ value, changed }) => Array<boolean>(value.length).fill(changed),
  );
  let at = 0;
  const marked = (spans: readonly Span[]): Span[] => {
    const pieces = spans.flatMap((span) => {
      const some: Span[] = [];
      for (const letter of span.text) {
        const [change, last] = [isChanged[at] ? mark : undefined, some.at(-1)];
        if (last && last.change === change) last.text += letter;
        else some.push({ ...span, text: letter, change });
        at += letter.length;
      }
      return some;
    });
    at += 1;
    return pieces;
  };
  const inBlock = (block: Block): Block => {
    if (block.kind === 'list')
      return { ...block, items: block.items.map((item) => item.map(inBlock)) };
    if (block.kind === 'table')
      return { ...block, rows: block.rows.map((cells) => cells.map(marked)) };
    return block.kind === 'picture' ? block : { ...block, spans: marked(block.spans) };
  };
  return blocks.map(inBlock);
}

interface Props {
  projectId: number | undefined;
  text: string;
  /** The other version's text, and the element that marks what this one does not share with it. */
  other?: string;
  Mark?: Mark;
}

/** A formatted answer, with its pictures. */
export function RichValue({ projectId, text, other, Mark }: Props): ReactElement {
  const { role } = useSession();
  const urlOf = useContext(ProjectFileUrl);
  const blocks = useMemo(
    () =>
      other && Mark
        ? withChanges(readRichText(text), readRichText(other), Mark)
        : readRichText(text),
    [text, other, Mark],
  );
  const picture = ({ fileId, alt }: Picture): ReactElement => {
    if (!projectId) return <p className="muted">[Imagen: {alt}]</p>;
    const url = urlOf(projectId, fileId, { role });
    const isShared = picturesIn(readRichText(other ?? '')).some(
      (one) => one.fileId === fileId && one.alt === alt,
    );
    return (
      <figure>
        <a href={url} target="_blank" rel="noreferrer">
          <img src={url} alt={alt || 'Imagen sin describir'} loading="lazy" />
        </a>
        {Mark && !isShared && (
          <figcaption className="small">
            <Mark>Imagen: {alt}</Mark>
          </figcaption>
        )}
      </figure>
    );
  };
  return <RichText text={blocks} picture={picture} />;
}
