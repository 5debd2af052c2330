import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import PDFDocument from 'pdfkit';
import { sumOf } from '#platform/text/decimal';
import { type Outline, textsOf } from './outline.js';
import type { Mark, TextMark } from './marks.js';
import { type Header, PageLayout } from './page-layout.js';
import { LOGO_GAP, sizedLogos } from './paper.js';
import { COLORS, type Ink, INKS, LINE, MARGIN } from './styles.js';
import { DEFAULT_FONT, type Run, Typesetter } from './typesetter.js';

/** PDFKit remembers the shape of each different word, at about 300 bytes a letter. */
const MOST_REMEMBERED_LETTERS = 200_000;
const PAGE_NUMBER_WIDTH = 90;

/** An A4 document with a reading order and headings that a screen reader can follow. */
export default async function draw(outline: Outline): Promise<Uint8Array> {
  const words = new Set(textsOf(outline).flatMap((text) => text.split(' ')));
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: DEFAULT_FONT,
    fontLayoutCache: sumOf([...words].map((word) => word.length)) < MOST_REMEMBERED_LETTERS,
    pdfVersion: '1.7',
    tagged: true,
    lang: 'es-ES',
    displayTitle: true,
    info: { Title: outline.title.slice(0, 300), Creator: outline.issuer },
  });
  const type = new Typesetter(pdf);
  const { pages, header } = new PageLayout(outline, type);
  const bytes = buffer(pdf);
  const painter = new Painter(pdf, type, outline.bitmaps);
  for (const [index, { marks, landscape }] of pages.entries()) {
    pdf.addPage({ size: 'A4', layout: landscape ? 'landscape' : 'portrait', margin: 0 });
    for (const mark of marks.splice(0)) painter.paint(mark);
    painter.frame(outline, header, `Página ${index + 1} de ${pages.length}`);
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
    private readonly bitmaps: Outline['bitmaps'],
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
        mark.tag === 'TH' ? ({ scope: 'Column' } as object) : { alt: mark.alt },
      );
      parent?.element.add(element);
      open.push({ tag: mark.tag, element });
    } else if (mark.kind === 'close') {
      open.pop()?.element.end();
    } else if (mark.kind === 'rule') {
      pdf.markContent('Artifact', { type: 'Layout' });
      this.rule(mark.x, mark.y, 0.5, COLORS.line);
      pdf.endMarkedContent();
    } else if (mark.kind === 'shape') {
      const { x, y, width, height } = mark;
      const [midX, midY] = [x + width / 2, y + height / 2];
      pdf.markContent('Artifact', { type: 'Layout' });
      if (mark.shape === 'box') pdf.rect(x, y, width, height);
      else pdf.polygon([midX, y], [x + width, midY], [midX, y + height], [x, midY]);
      pdf.fill(mark.color).endMarkedContent();
    } else if (mark.kind === 'bitmap') {
      const { fileId, x, y, width, height } = mark;
      const bytes = Buffer.from(this.bitmaps?.[fileId]?.bytes ?? []);
      parent?.element.add(pdf.markStructureContent(parent.tag));
      pdf.image(`data:image;base64,${bytes.toString('base64')}`, x, y, { width, height });
      pdf.endMarkedContent();
    } else if (mark.lines.some((runs) => runs.length > 0)) {
      parent?.element.add(pdf.markStructureContent(parent.tag));
      this.text(mark);
      pdf.endMarkedContent();
    }
  }

  frame({ footer, logos }: Outline, header: Header, pageNumber: string): void {
    const { width, height } = this.pdf.page;
    const line = (text: string, x: number, right?: true): void => {
      const [ink, y] = [INKS.footer, height - MARGIN + 10];
      const span = width - 2 * MARGIN - PAGE_NUMBER_WIDTH;
      const lines = this.type.lines(text, ink.face, ink.size, span).slice(0, 1);
      this.text({ kind: 'text', lines, ink, x, y, step: 0, right });
    };
    this.pdf.markContent('Artifact', { type: 'Pagination' });
    let left = MARGIN;
    for (const logo of sizedLogos(logos)) {
      // PDFKit embeds a picture once for each different address.
      this.pdf.image(`data:image/png;base64,${logo.png}`, left, header.logosY, {
        height: logo.height,
      });
      left += logo.width + LOGO_GAP;
    }
    this.text(header.issuer);
    this.rule(MARGIN, header.ruleY, 1, COLORS.navy);
    line(footer, MARGIN);
    line(pageNumber, width - MARGIN, true);
    this.pdf.endMarkedContent();
  }

  private text({ lines, ink, x, y, step, right, centered, link }: TextMark): void {
    const { pdf } = this;
    pdf.fontSize(ink.size).fillColor(ink.color);
    const widthOf = ({ font, text }: Run): number => pdf.font(font).widthOfString(text.trimEnd());
    lines.forEach((runs, index) => {
      const baseline = y + index * step + ink.size * LINE.ascent;
      // Each run leaves the pen at its end.
      pdf.x = right || centered ? x - sumOf(runs.map(widthOf)) / (centered ? 2 : 1) : x;
      for (const { font, text, rightToLeft, link: own } of runs) {
        const start = pdf.x;
        if (own) pdf.fillColor(COLORS.link);
        // Given features, PDFKit shapes the run whole instead of word by word from the left.
        const features = rightToLeft ? [] : undefined;
        pdf.font(font).text(text, pdf.x, baseline, {
          ...{ lineBreak: false, baseline: 'alphabetic' },
          ...{ link, features },
        });
        if (own) this.markLink(own, start, baseline, ink);
      }
    });
  }

  /** Underlines the run that has just been written, and makes it lead somewhere. */
  private markLink(address: string, start: number, baseline: number, { size, color }: Ink): void {
    const { pdf } = this;
    const width = pdf.x - start;
    pdf.rect(start, baseline + 1.2, width, 0.4).fill(COLORS.link);
    pdf.link(start, baseline - size * LINE.ascent, width, size * LINE.height, address);
    pdf.fillColor(color);
  }

  private rule(x: number, y: number, thickness: number, color: string): void {
    const { pdf } = this;
    pdf
      .moveTo(x, y)
      .lineTo(pdf.page.width - MARGIN, y)
      .lineWidth(thickness)
      .stroke(color);
  }
}
