import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import PDFDocument from 'pdfkit';
import { sumOf } from '#platform/text/decimal';
import { type Outline, textsOf } from './outline.js';
import { type Mark, PageLayout, type TextMark } from './page-layout.js';
import { COLORS, type Ink, INKS, LINE, MARGIN } from './styles.js';
import { DEFAULT_FONT, type Run, Typesetter } from './typesetter.js';

/** PDFKit remembers the shape of each different word, at about 300 bytes a letter. */
const MOST_REMEMBERED_LETTERS = 200_000;
const PAGE_NUMBER_WIDTH = 90;

/** An A4 document with a reading order and headings that a screen reader can follow. */
export default async function draw(outline: Outline): Promise<Uint8Array> {
  const words = new Set(textsOf(outline).flatMap((text) => text.split(' ')));
  const pdf = new PDFDocument({
    size: 'A4',
    layout: outline.landscape ? 'landscape' : 'portrait',
    margin: 0,
    font: DEFAULT_FONT,
    fontLayoutCache: sumOf([...words].map((word) => word.length)) < MOST_REMEMBERED_LETTERS,
    pdfVersion: '1.7',
    tagged: true,
    lang: 'es-ES',
    displayTitle: true,
    info: { Title: outline.title.slice(0, 300), Creator: outline.issuer },
  });
  const type = new Typesetter(pdf);
  const { pages } = new PageLayout(outline, pdf.page, type);
  const bytes = buffer(pdf);
  const painter = new Painter(pdf, type);
  for (const [index, marks] of pages.entries()) {
    if (index > 0) pdf.addPage();
    for (const mark of marks.splice(0)) painter.paint(mark);
    painter.frame(outline, `Página ${index + 1} de ${pages.length}`);
    // The finished pages are written out meanwhile.
    await setImmediate();
  }
  painter.paint({ kind: 'close' });
  pdf.end();
  return bytes;
}

class Painter {
  /** The open elements, from the whole document down to the one that is being filled. */
  private readonly open: { tag: string; element: PDFKit.PDFStructureElement }[];

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly type: Typesetter,
  ) {
    const element = pdf.struct('Document');
    pdf.addStructure(element);
    this.open = [{ tag: 'Document', element }];
  }

  paint(mark: Mark): void {
    const { pdf, open } = this;
    const parent = open.at(-1);
    if (mark.kind === 'open') {
      const element = pdf.struct(
        mark.tag,
        mark.tag === 'TH' ? ({ scope: 'Column' } as object) : {},
      );
      parent?.element.add(element);
      open.push({ tag: mark.tag, element });
    } else if (mark.kind === 'close') {
      open.pop()?.element.end();
    } else if (mark.kind === 'rule') {
      pdf.markContent('Artifact', { type: 'Layout' });
      this.rule(mark.y, 0.5, COLORS.line);
      pdf.endMarkedContent();
    } else if (mark.lines.some((runs) => runs.length > 0)) {
      parent?.element.add(pdf.markStructureContent(parent.tag));
      this.text(mark);
      pdf.endMarkedContent();
    }
  }

  frame({ issuer, footer }: Outline, pageNumber: string): void {
    const { width, height } = this.pdf.page;
    const line = (text: string, ink: Ink, x: number, y: number, right?: true): void => {
      const span = width - 2 * MARGIN - (ink === INKS.footer ? PAGE_NUMBER_WIDTH : 0);
      const lines = this.type.lines(text, ink.face, ink.size, span).slice(0, 1);
      this.text({ kind: 'text', lines, ink, x, y, step: 0, right });
    };
    this.pdf.markContent('Artifact', { type: 'Pagination' });
    line(issuer, INKS.issuer, MARGIN, MARGIN - 16);
    this.rule(MARGIN, 1, COLORS.navy);
    line(footer, INKS.footer, MARGIN, height - MARGIN + 10);
    line(pageNumber, INKS.footer, width - MARGIN, height - MARGIN + 10, true);
    this.pdf.endMarkedContent();
  }

  private text({ lines, ink, x, y, step, right, link }: TextMark): void {
    const { pdf } = this;
    pdf.fontSize(ink.size).fillColor(ink.color);
    const widthOf = ({ font, text }: Run): number => pdf.font(font).widthOfString(text.trimEnd());
    lines.forEach((runs, index) => {
      const baseline = y + index * step + ink.size * LINE.ascent;
      // Each run leaves the pen at its end.
      pdf.x = right ? x - sumOf(runs.map(widthOf)) : x;
      for (const { font, text, rightToLeft } of runs) {
        // Given features, PDFKit shapes the run whole instead of word by word from the left.
        const features = rightToLeft ? [] : undefined;
        pdf.font(font).text(text, pdf.x, baseline, {
          ...{ lineBreak: false, baseline: 'alphabetic' },
          ...{ link, features },
        });
      }
    });
  }

  private rule(y: number, thickness: number, color: string): void {
    const { pdf } = this;
    pdf
      .moveTo(MARGIN, y)
      .lineTo(pdf.page.width - MARGIN, y)
      .lineWidth(thickness)
      .stroke(color);
  }
}
