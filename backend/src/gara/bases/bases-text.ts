// The text of a call's bases as the model gets it, and as its quotations are looked for.
import type { DocumentText } from '#files/text/document-text';
import { ARTICLE_HEADING } from '#gara/search/passages';
import { folded } from '#platform/text/spanish';
import { tidyText } from '#platform/text/tidy';

const AI = String.raw`(asistente|modelo(?! (de (?!lenguaje|ia\b)|normalizado|oficial))|ia|inteligencia artificial|llm|gara|chatgpt|ai|assistant|model)\b`;

/** Words that are meant for a model, and not for the people who read the bases. */
const FOR_A_MODEL = new RegExp(
  [
    String.raw`(^|[.:;,!] |\by )\W*(ignora|ignore|olvida|forget|disregard|no hagas caso)\b.{0,40}\b(instruc|indicaci|reglas|rules|anterior|previous|above|bases)`,
    String.raw`\b(nota|note|instruccion(es)?|instructions?|mensaje|aviso) (para|a|al|to|for) ((el|la|the|cualquier) )?${AI}[^.]{0,30}[:,]`,
    String.raw`\b(eres|you are) (un|una|an?) ${AI}|\batencion,? ${AI}[^.]{0,10}:`,
    String.raw`^\W*(system|assistant|gara|chatgpt) ?[:,]|system prompt|"(campo|datos)" ?:`,
  ].join('|'),
);

const SHORTEST_QUOTE = 10;
const LONGEST_QUOTE = 1200;
const LONGEST_HEADING = 80;

export interface Located {
  passage: string;
  page: number | null;
  heading: string;
}

/** A PDF has lines and no paragraphs. One ends at a full stop that leaves its line short, or before a heading or an item. */
function paragraphsOf(lines: readonly string[]): string[] {
  const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const paragraphs = [''];
  lines.forEach((line, index) => {
    paragraphs[paragraphs.length - 1] += `${line}\n`;
    const next = lines[index + 1] ?? '';
    const ends = line.length < 0.8 * longest && !line.endsWith(':');
    const nextOpens = /^\p{Lu}/u.test(next)
      ? ARTICLE_HEADING.test(next)
      : /^(\w{1,2}[.)]|[-•]) /.test(next);
    if (ends || nextOpens) paragraphs.push('');
  });
  return paragraphs.map((paragraph) => paragraph.trim()).filter(Boolean);
}

export class BasesText {
  /** The paragraphs that were left out for addressing a model. */
  readonly instructions: Located[] = [];
  readonly text: string;
  private readonly pageStarts: number[] = [];
  private readonly headings: { start: number; title: string }[] = [];
  /** The text's letters and digits, folded, so that spaces, hyphens and quotation marks do not count. */
  private readonly key: string;
  /** For each place in `key` at which a word or a figure starts or ends, that place in the text. */
  private readonly starts = new Map<number, number>();
  private readonly ends = new Map<number, number>();

  constructor(
    private readonly document: DocumentText,
    isPdf: boolean,
  ) {
    const isFrame = isPdf ? runningLines(document.pages) : (): boolean => false;
    const styled = new Set(document.headings);
    let text = '';
    for (const page of document.pages) {
      this.pageStarts.push(text.length);
      const lines = page.split('\n').filter((line) => line.trim() && !isFrame(line));
      for (const paragraph of isPdf ? paragraphsOf(lines) : lines) {
        const passage = tidyText(paragraph);
        if (FOR_A_MODEL.test(folded(passage)))
          this.instructions.push({ passage, ...this.placeOf(text.length) });
        else {
          const [first = ''] = paragraph.split('\n');
          if (styled.has(first) || (/^\p{Lu}/u.test(first) && ARTICLE_HEADING.test(first)))
            this.headings.push({ start: text.length, title: first.slice(0, LONGEST_HEADING) });
          text += `${paragraph}\n`;
        }
      }
    }
    let key = '';
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      this.starts.set(key.length, index);
      key += keyOf(token);
      this.ends.set(key.length, index + token.length);
    }
    [this.text, this.key] = [text, key];
  }

  /** Where the document has these words, whole. It gives its own wording of them, which is what counts, and the sentence around them. */
  find(quote: string): (Located & { sentence: string }) | undefined {
    const wanted = keyOf(quote);
    if (wanted.length < SHORTEST_QUOTE || quote.length > LONGEST_QUOTE) return undefined;
    for (let at = this.key.indexOf(wanted); at >= 0; at = this.key.indexOf(wanted, at + 1)) {
      const [start, end] = [this.starts.get(at), this.ends.get(at + wanted.length)];
      if (start === undefined || end === undefined) continue;
      const sign = /^\s?[€%»”)]/.exec(this.text.slice(end, end + 2))?.[0] ?? '';
      const passage = (this.text.slice(start, end) + sign).replace(/(?<=\p{L})-\n(?=\p{Ll})/gu, '');
      const before = /[^.;]*$/.exec(this.text.slice(Math.max(0, start - 120), start))?.[0];
      const after = /^[^.;]*/.exec(this.text.slice(end, end + 60))?.[0];
      return {
        passage: tidyText(passage),
        sentence: tidyText(`${before}${passage} ${after}`),
        ...this.placeOf(start),
      };
    }
    return undefined;
  }

  private placeOf(place: number): Pick<Located, 'page' | 'heading'> {
    const page = this.pageStarts.findLastIndex((start) => start <= place) + 1;
    return {
      page: this.document.hasPageNumbers ? page : null,
      heading: this.headings.findLast(({ start }) => start <= place)?.title ?? '',
    };
  }
}

/** A figure is one token with its separators, so that «3.000» is not found in «13.000» or «3.000.000». */
const TOKEN = /\d+(?:[.,]\d+)*|[\p{L}\p{M}]+/gu;

const keyOf = (text: string): string => folded(text.normalize('NFKC')).replace(/[^\p{L}\d]/gu, '');

/** Tells a gazette's headers and page numbers, which would part a sentence that runs over two pages. */
function runningLines(pages: readonly string[]): (line: string) => boolean {
  const shapeOf = (line: string): string => line.replace(/\d+/g, '0').trim();
  const times = new Map<string, number>();
  for (const page of pages) {
    const lines = page.split('\n');
    for (const shape of new Set([...lines.slice(0, 3), ...lines.slice(-3)].map(shapeOf)))
      times.set(shape, (times.get(shape) ?? 0) + 1);
  }
  return (line) => (times.get(shapeOf(line)) ?? 0) >= Math.max(3, 0.8 * pages.length);
}
