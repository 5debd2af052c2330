import { cleanText, tidyText } from './tidy.js';
import { type Block, type List, runsBy, safeLink, type Span, textOfSpans } from './rich-text.js';

/** The Markdown that reads back as these blocks, less what is blank: empty paragraphs, and spaces at a line's ends. */
export function writeRichText(blocks: readonly Block[]): string {
  return joined(blocks, false);
}

function joined(blocks: readonly Block[], isItem: boolean): string {
  let text = '';
  let last: Block | undefined;
  let turns = false;
  for (const block of blocks) {
    // Two lists in a row would read as one, unless their signs differ.
    const written = markdownOf(block, last?.kind === 'list' && !turns);
    if (!written) continue;
    turns = last?.kind === 'list' && !turns;
    const isSublist =
      isItem && last?.kind === 'paragraph' && block.kind === 'list' && (block.start ?? 1) === 1;
    text += (last ? (isSublist ? '\n' : '\n\n') : '') + written;
    last = block;
  }
  return text;
}

function markdownOf(block: Block, withOtherSign: boolean): string {
  switch (block.kind) {
    case 'paragraph':
      return linesOf(block.spans)
        .map((line) => line.replace(/^[-+#=:]|(?<=^\d+)[.)]/, '\\$&'))
        .join('\n')
        .replace(/\n{3,}/g, '\n\n');
    case 'heading': {
      const text = linesOf(block.spans).join('<br>').replace(/#$/, '\\#');
      return text && `${block.level === 1 ? '##' : '###'} ${text}`;
    }
    case 'list':
      return listOf(block, withOtherSign);
    case 'table':
      return tableOf(block.rows);
    case 'picture':
      return `![${escaped(tidyText(block.alt))}](archivo:${block.fileId})`;
  }
}

function listOf({ start, items }: List, withOtherSign: boolean): string {
  const [bullet, dot] = withOtherSign ? ['+', ')'] : ['-', '.'];
  return items
    .map((item) => joined(item, true))
    .filter(Boolean)
    .map((item, index) => {
      const sign = start === undefined ? `${bullet} ` : `${start + index}${dot} `;
      return sign + item.replace(/\n(?!\n)/g, `\n${' '.repeat(sign.length)}`);
    })
    .join('\n');
}

/** An empty cell is one space, so that filling it in adds a word and changes none, and so merges. */
function tableOf(rows: readonly Span[][][]): string {
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  const line = (cell: (index: number) => string): string =>
    `|${Array.from({ length: width }, (_cell, index) => ` ${cell(index)} |`.replace(/^ {2}/, ' ')).join('')}`;
  const lines = rows.map((cells) => line((index) => linesOf(cells[index] ?? []).join('<br>')));
  return width > 0 ? [lines[0], line(() => '---'), ...lines.slice(1)].join('\n') : '';
}

/** No mark runs from one line into the next, so two people's changes to different lines never tangle. */
function linesOf(spans: readonly Span[]): string[] {
  const lines: Span[][] = [[]];
  for (const span of spans)
    cleanText(span.text)
      .split('\n')
      .forEach((text, index) => {
        if (index > 0) lines.push([]);
        if (text) lines.at(-1)?.push({ ...span, text, link: span.link && safeLink(span.link) });
      });
  const written = lines.map((line) => linked(line).trim());
  return written.slice(written.findIndex(Boolean), written.findLastIndex(Boolean) + 1);
}

const escaped = (text: string): string => text.replace(/[\\*_[\]<|]|&(?=[#\w])|:(?=\/\/)/g, '\\$&');

function linked(spans: readonly Span[]): string {
  const italic = (some: Span[]): string =>
    marked(some, 'italic', '_', (plain) => escaped(textOfSpans(plain)));
  return runsBy('link', spans).reduce((line, { value: link, spans: some }) => {
    const words = marked(some, 'bold', '**', italic);
    if (!link || !words.trim()) return line + words;
    const address = link.replace(/[\\()|<]|&(?=#|\w+;)/g, '\\$&').replaceAll(' ', '%20');
    const [before, inner, after] = peeled(words);
    return `${(line + before).replace(/!$/, '\\!')}[${inner}](${address})${after}`;
  }, '');
}

/** Parts a text into its leading spaces, its words and its trailing spaces. */
function peeled(text: string): [string, string, string] {
  const start = text.length - text.trimStart().length;
  const inner = text.trim();
  return [text.slice(0, start), inner, text.slice(start + inner.length)];
}

const asReference = (letter: string): string => `&#${letter.codePointAt(0)};`;
const isPlainLetter = (letter = ''): boolean => /^[\p{L}\p{N}]$/u.test(letter);
const LAST_LETTER = /[^ -/:-@[-`{-~«»¿¡]$/u;
const FIRST_LETTER = /^[^ -/:-@[-`{-~«»¿¡]/u;

/**
 * Markdown takes `**` for a mark only at a word's edge, or between two letters. Anywhere else the
 * letter beside it is written as a character reference, which counts as an edge: `&#120;**«a»**`.
 */
function marked(
  spans: readonly Span[],
  mark: 'bold' | 'italic',
  sign: string,
  inside: (spans: Span[]) => string,
): string {
  let text = '';
  let needsEdge = false;
  for (const run of runsBy(mark, spans)) {
    const words = inside(run.spans);
    const [before, inner, after] = peeled(words);
    if (!run.value || !inner) {
      text += needsEdge ? words.replace(FIRST_LETTER, asReference) : words;
      needsEdge = false;
      continue;
    }
    const fitsInWord = (letter?: string): boolean => mark === 'bold' && isPlainLetter(letter);
    if (!before && !fitsInWord(inner[0]))
      text = text.slice(0, -2) + text.slice(-2).replace(LAST_LETTER, asReference);
    text += before + sign + inner + sign + after;
    needsEdge = !after && !fitsInWord(inner.at(-1));
  }
  return text;
}
