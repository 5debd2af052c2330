import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { MB } from '#platform/limits';
import { unpack } from '#platform/zip/archive';
import type { DocumentText } from './document-text.js';

/** Comments, deleted text, and the second copy that Word keeps of each text box. */
const UNREAD = ['office:annotation', 'text:tracked-changes', 'mc:Fallback', 'w:moveFrom'];
const PARAGRAPHS = ['w:p', 'text:p', 'text:h'];
const CELLS = ['w:tc', 'table:table-cell'];
const ROWS = ['w:tr', 'table:table-row'];
const SPACES = ['w:tab', 'w:br', 'w:cr', 'text:s', 'text:tab', 'text:line-break'];

const FULLEST_PAGE = 7000;

/** The text of a DOCX or an ODT, as a reader sees it. */
export async function officeText(
  bytes: Buffer,
): Promise<Pick<DocumentText, 'pages' | 'hasPageNumbers' | 'headings'>> {
  const entries = await unpack(bytes, { bytes: 200 * MB, entries: 5000 });
  const part = (name: RegExp): string =>
    entries.find((entry) => name.test(entry.name))?.bytes.toString() ?? '';
  const reader = new BodyReader();
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => reader.open(tag));
  parser.on('closetag', (tag) => reader.close(tag));
  parser.on('text', (text) => reader.text(text));
  parser.write(part(/^(word\/document\d?|content)\.xml$/)).close();

  const pages = reader.pages.map((page) => page.replace(/ +/g, ' ').trim());
  const stated = /(?:<Pages>|page-count=")(\d+)/.exec(part(/^(docProps\/app|meta)\.xml$/))?.[1];
  // A file that was converted without being laid out says that it has one page.
  const hasPageNumbers =
    Number(stated) === pages.length && pages.every(({ length }) => length <= FULLEST_PAGE);
  return { pages, headings: reader.headings, hasPageNumbers };
}

class BodyReader {
  readonly pages = [''];
  readonly headings: string[] = [];
  private readonly path: string[] = [];
  /** An ODT's own styles that start a page, or hide their text. */
  private readonly styles = { breaking: new Set<string>(), hidden: new Set<string>() };
  private style = '';
  /** The depth of the element whose text is being skipped. */
  private skipped: number | undefined;
  private heading: string | undefined;

  open({ name, attributes }: SaxesTagPlain): void {
    const { path, styles } = this;
    path.push(name);
    if (this.skipped !== undefined) return;
    const isOn = !['0', 'false'].includes(attributes['w:val'] ?? '');
    const styleName = attributes['text:style-name'] ?? '';
    if (name === 'style:style') this.style = attributes['style:name'] ?? '';
    if (attributes['fo:break-before'] === 'page') styles.breaking.add(this.style);
    if (attributes['text:display'] === 'none') styles.hidden.add(this.style);

    if (UNREAD.includes(name) || styles.hidden.has(styleName)) this.skipped = path.length;
    // Word marks hidden text among the properties of its run, two levels down.
    else if (name === 'w:vanish' && isOn && path.at(-3) === 'w:r') this.skipped = path.length - 2;
    else if (
      ['w:lastRenderedPageBreak', 'text:soft-page-break'].includes(name) ||
      (name === 'w:br' && attributes['w:type'] === 'page') ||
      (name === 'w:pageBreakBefore' && isOn) ||
      styles.breaking.has(styleName)
    )
      this.turnPage();
    else if (SPACES.includes(name)) this.write(' ');
    else if (name === 'w:noBreakHyphen') this.write('-');

    const isHeadingStyle = /^(heading|t.?tulo)/i.test(attributes['w:val'] ?? '');
    if (name === 'text:h' || (name === 'w:pStyle' && isHeadingStyle)) this.heading = '';
  }

  close({ name }: SaxesTagPlain): void {
    const depth = this.path.length;
    this.path.pop();
    if (this.skipped !== undefined) {
      if (depth === this.skipped) this.skipped = undefined;
    } else if (PARAGRAPHS.includes(name)) {
      if (this.heading?.trim()) this.headings.push(this.heading.replace(/ +/g, ' ').trim());
      this.heading = undefined;
      this.write(this.path.some((outer) => CELLS.includes(outer)) ? ' ' : '\n');
    } else if (CELLS.includes(name)) this.write('| ');
    else if (ROWS.includes(name)) this.write('\n');
  }

  text(text: string): void {
    const isBody = this.path.at(-1) === 'w:t' || this.path.some((name) => /^text:[ph]$/.test(name));
    if (isBody && this.skipped === undefined) this.write(text.replace(/\s+/g, ' '));
  }

  private write(text: string): void {
    this.pages[this.pages.length - 1] += text;
    if (this.heading !== undefined) this.heading += text;
  }

  /** Word marks a break that was typed twice: where it was typed, and where the next page starts. */
  private turnPage(): void {
    if (this.pages.at(-1)?.trim()) this.pages.push('');
  }
}
