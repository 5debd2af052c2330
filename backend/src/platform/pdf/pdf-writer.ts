import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { StreamableFile } from '@nestjs/common';
import PDFDocument from 'pdfkit';
import { drawTable, type PdfColumn } from './pdf-table.js';
import { breakable, printable } from './printable.js';

export type { PdfColumn };

const require = createRequire(import.meta.url);

/** Embedded, because the standard PDF fonts lack «Ł», «ș», «→» and Cyrillic. */
const fontFile = (name: string): string => require.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);
const FONTS = {
  regular: fontFile('DejaVuSans'),
  bold: fontFile('DejaVuSans-Bold'),
  mono: fontFile('DejaVuSansMono'),
};

const MARGIN = 56;
const COLORS = {
  navy: '#0b2452',
  text: '#1a2233',
  muted: '#595959',
  line: '#c9ced8',
  warning: '#874d00',
};

const STYLES = {
  H1: { font: 'bold', size: 17, color: COLORS.navy, before: 0, after: 6 },
  H2: { font: 'bold', size: 12, color: COLORS.navy, before: 16, after: 2 },
  H3: { font: 'bold', size: 9, color: COLORS.muted, before: 8, after: 2 },
  text: { font: 'regular', size: 9.5, color: COLORS.text, before: 0, after: 3 },
  lead: { font: 'regular', size: 12, color: COLORS.text, before: 14, after: 3 },
  name: { font: 'bold', size: 22, color: COLORS.text, before: 12, after: 0 },
  note: { font: 'regular', size: 8, color: COLORS.muted, before: 0, after: 4 },
  code: { font: 'mono', size: 8.5, color: COLORS.text, before: 0, after: 3 },
  warning: { font: 'bold', size: 10, color: COLORS.warning, before: 0, after: 6 },
} as const;

/** A heading is not left alone at the foot of a page. An H2 leaves room for a note, an H3 and its own. */
const ROOM: Partial<Record<keyof typeof STYLES, number>> = { H2: 120, H3: 60 };

const SIGNATURE_ROOM = 40;

/** PDFKit's current font, which its types leave out. */
interface WithFont {
  _font: { font: { hasGlyphForCodePoint: (codePoint: number) => boolean } };
}

/** An A4 document with a reading order and headings that a screen reader can follow. */
export class PdfWriter {
  private readonly pdf: PDFKit.PDFDocument;
  private readonly root: PDFKit.PDFStructureElement;

  /** `issuer` heads every page, and `footer` closes it beside the page's number. */
  constructor(
    title: string,
    private readonly frame: { issuer: string; footer: string; landscape?: boolean },
  ) {
    this.pdf = new PDFDocument({
      size: 'A4',
      layout: frame.landscape ? 'landscape' : 'portrait',
      margins: { top: MARGIN + 22, bottom: MARGIN + 8, left: MARGIN, right: MARGIN },
      font: FONTS.regular,
      pdfVersion: '1.7',
      tagged: true,
      lang: 'es-ES',
      displayTitle: true,
      bufferPages: true,
      info: { Title: title, Creator: frame.issuer },
    });
    this.root = this.pdf.struct('Document');
    this.pdf.addStructure(this.root);
    this.write('H1', title);
  }

  write(style: keyof typeof STYLES, text: string, link?: string): this {
    const { font, size, color, before, after } = STYLES[style];
    const { pdf } = this;
    const isHeading = style.startsWith('H');
    if (pdf.y + (ROOM[style] ?? 14) > pdf.page.maxY()) pdf.addPage();
    else pdf.y += before;

    pdf.font(FONTS[font]).fontSize(size).fillColor(color);
    pdf.text(this.printable(text), MARGIN, pdf.y, {
      lineGap: 2,
      link,
      structParent: this.root,
      structType: isHeading ? style : 'P',
    });
    pdf.y += after;
    return this;
  }

  /** Each value under its label. Empty ones are left out. */
  facts(items: Record<string, string | undefined>): this {
    for (const [label, value] of Object.entries(items)) {
      if (value) this.write('H3', label).write('text', value);
    }
    return this;
  }

  /** For cells of a few lines. */
  table(columns: readonly PdfColumn[], rows: readonly string[][]): this {
    const { pdf } = this;
    pdf.font(FONTS.regular).fontSize(8.5);
    drawTable(
      pdf,
      this.root,
      columns.map((column) => ({ ...column, title: this.printable(column.title) })),
      rows.map((row) => row.map((text) => this.printable(text))),
      COLORS,
    );
    pdf.y += 6;
    return this;
  }

  /** Leaves room above each name for a signature. They stay on one page with what they sign to, if they fit. */
  signatures(heading: string, statement: string, names: readonly string[]): this {
    const { y, page } = this.pdf;
    const height = 70 + names.length * (SIGNATURE_ROOM + 17);
    if (y + height > page.maxY() && height < page.maxY() - page.margins.top) this.pdf.addPage();
    this.write('H2', heading).write('text', statement);
    for (const name of names) {
      if (this.pdf.y + SIGNATURE_ROOM + 14 > this.pdf.page.maxY()) this.pdf.addPage();
      this.pdf.y += SIGNATURE_ROOM;
      this.write('text', `Fdo.: ${name}`);
    }
    return this;
  }

  finish(): Promise<Buffer> {
    const { pdf, frame } = this;
    this.root.end();
    const { count } = pdf.bufferedPageRange();
    for (let index = 0; index < count; index += 1) {
      pdf.switchToPage(index);
      const { width, height } = pdf.page;
      const line = { width: width - 2 * MARGIN, height: 12, ellipsis: true };
      pdf.markContent('Artifact', { type: 'Pagination' });
      pdf
        .font(FONTS.bold)
        .fontSize(9)
        .fillColor(COLORS.navy)
        .text(this.printable(frame.issuer), MARGIN, MARGIN - 16, line);
      pdf
        .moveTo(MARGIN, MARGIN)
        .lineTo(width - MARGIN, MARGIN)
        .lineWidth(1)
        .stroke(COLORS.navy);
      pdf.font(FONTS.regular).fontSize(7.5).fillColor(COLORS.muted);
      pdf.text(frame.footer, MARGIN, height - MARGIN + 10, line);
      pdf.text(`Página ${index + 1} de ${count}`, MARGIN, height - MARGIN + 10, {
        ...line,
        align: 'right',
      });
      pdf.endMarkedContent();
    }
    pdf.end();
    return buffer(pdf);
  }

  private printable(text: string): string {
    const { font } = (this.pdf as unknown as WithFont)._font;
    return breakable(printable(text, (codePoint) => font.hasGlyphForCodePoint(codePoint)));
  }
}

export function asPdfFile(bytes: Buffer, name: string): StreamableFile {
  return new StreamableFile(bytes, {
    type: 'application/pdf',
    disposition: `inline; filename="${name}.pdf"`,
  });
}
