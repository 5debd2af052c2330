import { type Block, plainText, textOfSpans } from 'backend/src/platform/text/rich-text';
import type { PlainFormat } from '#components/rich-text/editor-props';

const HEADING = /^#+\s+/;
const POINT = /^\d{1,2}[.)]\s+/;

/** Points are counted from one heading to the next, across the paragraphs between them. */
function read(template: string): Block[] {
  const blocks: Block[] = [];
  let points = 0;
  for (const line of template.split('\n').flatMap((one) => one.trim() || [])) {
    const last = blocks.at(-1);
    if (HEADING.test(line)) {
      points = 0;
      blocks.push({ kind: 'heading', level: 1, spans: [{ text: line.replace(HEADING, '') }] });
    } else if (POINT.test(line)) {
      const item: Block[] = [{ kind: 'paragraph', spans: [{ text: line.replace(POINT, '') }] }];
      points += 1;
      if (last?.kind === 'list') last.items.push(item);
      else blocks.push({ kind: 'list', start: points, items: [item] });
    } else blocks.push({ kind: 'paragraph', spans: [{ text: line }] });
  }
  return blocks;
}

function linesOf(blocks: readonly Block[]): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'table' || (block.kind === 'list' && block.start === undefined))
      return plainText([block]).split('\n');
    if (block.kind === 'list')
      return block.items
        .map(linesOf)
        .filter((lines) => lines.length > 0)
        .flatMap(([first, ...others], index) => [
          `${Math.min(99, (block.start ?? 1) + index)}. ${first}`,
          ...others,
        ]);
    const text = 'spans' in block ? textOfSpans(block.spans).trim() : '';
    if (!text) return [];
    return block.kind === 'heading' ? ['', `# ${text.replaceAll('\n', ' ')}`] : text;
  });
}

/** A template is stored as lines: «# » starts a heading, and «1. » a point. */
export const TEMPLATE_FORMAT: PlainFormat = {
  read,
  write: (blocks) => linesOf(blocks).join('\n').trim(),
};
