import type { DocumentText } from '#files/text/document-text';
import { readRichText } from '#platform/text/read-rich-text';
import { plainText, textOfSpans } from '#platform/text/rich-text';
import { tidyText } from '#platform/text/tidy';
import { flatMapInTurns, mapInTurns } from '#platform/workers/in-turns';

/** About a long paragraph: enough to answer by itself, and short enough to be about one thing. */
const LONGEST = 1200;
const UP_TO_LONGEST = new RegExp(`[^]{1,${LONGEST}}`, 'gu');

export const ARTICLE_HEADING =
  /^((Art[íi]culo|Base|Cl[áa]usula|Anexo|Cap[íi]tulo)\s+([\dIVX]+|\p{L}+a)\b|(Primer|Segund|Tercer|Cuart|Quint|Sext|S[ée]ptim|Octav|Noven|D[ée]cim|Und[ée]cim|Duod[ée]cim|Vig[ée]sim)\p{L}*( \p{L}+)?[.:-])/iu;

export interface Passage {
  title: string;
  /** Plain text, a line to each paragraph. */
  body: string;
  anchor: string;
  /** Everyday words for its subject. They are matched and never shown. */
  keywords?: string;
}

/** Cuts at its headings. `opening` titles what comes before the first. */
export function markdownPassages(markdown: string, opening: string): Passage[] {
  const passages: Passage[] = [{ title: opening, body: '', anchor: '' }];
  for (const block of readRichText(markdown)) {
    if (block.kind === 'heading')
      passages.push({ title: tidyText(textOfSpans(block.spans)), body: '', anchor: '' });
    else (passages.at(-1) as Passage).body += `${plainText([block]).replace(/^ *• /gm, '')}\n`;
  }
  return shortened(passages);
}

/** Cuts at each page, and at the lines that open an article or are styled as headings. */
export async function documentPassages({
  pages,
  headings,
  hasPageNumbers,
}: Pick<DocumentText, 'pages' | 'headings' | 'hasPageNumbers'>): Promise<Passage[]> {
  const styled = new Set(headings);
  const passages: Passage[] = [];
  let article = '';
  await mapInTurns(pages.entries(), ([index, page]) => {
    const open = (): Passage => {
      const title = article || (hasPageNumbers ? `Página ${index + 1}` : 'Bases');
      const passage = { title, body: '', anchor: hasPageNumbers ? `#page=${index + 1}` : '' };
      passages.push(passage);
      return passage;
    };
    let passage = open();
    let opened: Passage | undefined;
    for (const line of page.split('\n').map((text) => text.replace(/\p{C}/gu, '').trim())) {
      // In lower case it is a reference that happens to start a line.
      if (
        styled.has(line) ||
        (line.length <= 120 && /^\p{Lu}/u.test(line) && ARTICLE_HEADING.test(line))
      ) {
        // With nothing under it, that line was the whole article.
        if (passage.body === '' && opened === passage) passage.body = article;
        article = line.replace(/\.$/, '');
        opened = passage = open();
      } else passage.body += line + (/[.:;]$/.test(line) ? '\n' : ' ');
    }
  });
  return flatMapInTurns(passages, shortener());
}

/** Splits the long ones between sentences, drops the empty ones, and numbers a repeated title. */
export function shortened(passages: readonly Passage[]): Passage[] {
  return passages.flatMap(shortener());
}

/** It remembers the titles that it has seen, so each document needs its own. */
function shortener(): (passage: Passage) => Passage[] {
  const seen = new Map<string, number>();
  return ({ title, body, ...rest }) =>
    piecesOf(body).map((piece) => {
      const count = (seen.get(title) ?? 0) + 1;
      seen.set(title, count);
      return {
        title: title.slice(0, 200) + (count > 1 ? ` (${count})` : ''),
        body: piece,
        ...rest,
      };
    });
}

function piecesOf(text: string): string[] {
  const pieces = [''];
  for (const sentence of text.split(/(?<=[.;:] |\n)/)) {
    for (const part of sentence.match(UP_TO_LONGEST) ?? []) {
      const last = pieces.length - 1;
      if (`${pieces[last]}${part}`.length > LONGEST) pieces.push(part);
      else pieces[last] += part;
    }
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}
