import MarkdownIt, { type Token } from 'markdown-it';
import { cleanText, tidyText } from './tidy.js';
import {
  type Block,
  passagesIn,
  type Picture,
  safeLink,
  type Span,
  textOfSpans,
} from './rich-text.js';

/** HTML, code and a quotation's sign stay as the text that they are. */
const markdown = new MarkdownIt({ linkify: true }).disable([
  'code',
  'fence',
  'backticks',
  'blockquote',
  'strikethrough',
]);
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
for (const scheme of ['//', 'ftp:', 'mailto:']) markdown.linkify.add(scheme, null);
// Addresses are judged below, where a bad one loses its link and keeps its words.
markdown.validateLink = (): boolean => true;
markdown.normalizeLink = (address): string => address;

// A table's row is one line of Markdown, so a cell breaks its lines with `<br>`.
markdown.inline.ruler.push('break', (state, silent) => {
  if (!state.src.startsWith('<br>', state.pos)) return false;
  if (!silent) state.push('hardbreak', 'br', 0);
  state.pos += 4;
  return true;
});

const OWN_PICTURE = /^archivo:([1-9]\d{0,8})$/;

/** A save reads each answer several times: for its problems, its pictures and its words. */
const MOST_REMEMBERED = 2_000_000;
let lately = { blocks: new Map<string, Block[]>(), characters: 0 };

/** Any text can be read, and no word of it is dropped. The result is shared: do not change it. */
export function readRichText(text: string): Block[] {
  let blocks = lately.blocks.get(text);
  if (!blocks) {
    if (lately.characters > MOST_REMEMBERED) lately = { blocks: new Map(), characters: 0 };
    lately.blocks.set(text, (blocks = blocksOf(markdown.parse(withoutHollowTables(text), {}))));
    lately.characters += text.length;
  }
  return blocks;
}

/** Markdown pads a short row with cells, so a few thousand characters could make a table of millions. Such a one stays text. */
function withoutHollowTables(text: string): string {
  return text.replace(/^[^|\n]*\|.*(\n.+)+/gm, (table) => {
    const lines = table.split('\n');
    const width = lines.reduce((most, line) => Math.max(most, line.split('|').length), 0);
    return width * lines.length > 2 * table.length ? table.replace(/\\?\|/g, '\\|') : table;
  });
}

function blocksOf(tokens: readonly Token[]): Block[] {
  const top: Block[] = [];
  const openItems: Block[][] = [];
  tokens.forEach((token, index) => {
    const blocks = openItems.at(-1) ?? top;
    const last = blocks.at(-1);
    const inline = tokens[index + 1]?.children ?? [];
    switch (token.type) {
      case 'paragraph_open':
        for (const block of paragraphsAndPictures(inline)) blocks.push(block);
        break;
      case 'heading_open':
        blocks.push({ kind: 'heading', level: token.tag <= 'h2' ? 1 : 2, spans: spansOf(inline) });
        break;
      case 'bullet_list_open':
        blocks.push({ kind: 'list', items: [] });
        break;
      case 'ordered_list_open':
        blocks.push({ kind: 'list', start: Number(token.attrGet('start') ?? 1), items: [] });
        break;
      case 'list_item_open':
        openItems.push([]);
        break;
      case 'list_item_close': {
        const item = openItems.pop() ?? [];
        const list = (openItems.at(-1) ?? top).at(-1);
        if (list?.kind === 'list') list.items.push(item);
        break;
      }
      case 'table_open':
        blocks.push({ kind: 'table', rows: [] });
        break;
      case 'tr_open':
        if (last?.kind === 'table') last.rows.push([]);
        break;
      case 'th_open':
      case 'td_open':
        if (last?.kind === 'table') last.rows.at(-1)?.push(spansOf(inline));
    }
  });
  return top;
}

function pictureIn(token: Token): Picture | undefined {
  const id = token.type === 'image' && OWN_PICTURE.exec(token.attrGet('src') ?? '')?.[1];
  return id ? { kind: 'picture', fileId: Number(id), alt: tidyText(wordsIn(token)) } : undefined;
}

function wordsIn(token: Token): string {
  if (token.type.endsWith('break')) return '\n';
  return token.children ? token.children.map(wordsIn).join('') : token.content;
}

/** A picture stands on its own, so one inside a paragraph parts it. */
function paragraphsAndPictures(tokens: readonly Token[]): Block[] {
  const parts: (Token[] | Picture)[] = [];
  for (const token of tokens) {
    const [picture, last] = [pictureIn(token), parts.at(-1)];
    if (!picture && Array.isArray(last)) last.push(token);
    else parts.push(picture ?? [token]);
  }
  return parts.flatMap((part): Block[] => {
    if (!Array.isArray(part)) return [part];
    const spans = spansOf(part);
    return spans.some(({ text }) => text.trim()) ? [{ kind: 'paragraph', spans }] : [];
  });
}

/** A picture from elsewhere leaves only its description. */
function spansOf(tokens: readonly Token[]): Span[] {
  const spans: Span[] = [];
  let [strong, emphasis] = [0, 0];
  let link: string | undefined;
  for (const token of tokens) {
    if (token.tag === 'strong') strong += token.nesting;
    else if (token.tag === 'em') emphasis += token.nesting;
    else if (token.tag === 'a') link = safeLink(token.attrGet('href') ?? '');
    else {
      // A character reference can name what cleaning the Markdown would have taken out.
      const text = cleanText(wordsIn(token));
      const [bold, italic, last] = [
        strong > 0 || undefined,
        emphasis > 0 || undefined,
        spans.at(-1),
      ];
      if (last && last.bold === bold && last.italic === italic && last.link === link)
        last.text += text;
      else if (text) spans.push({ text, bold, italic, link });
    }
  }
  return spans;
}

/** Its words on one line, for a summary or a search. */
export function wordsOfRichText(text: string): string {
  return tidyText(passagesIn(readRichText(text)).map(textOfSpans).join(' '));
}
