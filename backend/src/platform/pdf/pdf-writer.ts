import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { StreamableFile } from '@nestjs/common';
import PDFDocument from 'pdfkit';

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
  note: { font: 'regular', size: 8, color: COLORS.muted, before: 0, after: 4 },
  code: { font: 'mono', size: 8.5, color: COLORS.text, before: 0, after: 3 },
  warning: { font: 'bold', size: 10, color: COLORS.warning, before: 0, after: 6 },
} as const;

export interface PdfColumn {
  title: string;
  /** In points. Those with none share the rest. */
  width?: number;
  right?: true;
}

/** An A4 document with a reading order and headings that a screen reader can follow. */
export class PdfWriter {
  private readonly pdf: PDFKit.PDFDocument;
  private readonly root: PDFKit.PDFStructureElement;

  /** `issuer` heads every page, and `footer` closes it beside the page's number. */
  constructor(
    title: string,
    private readonly frame: { issuer: string; footer: string },
  ) {
    this.pdf = new PDFDocument({
      size: 'A4',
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
    // A heading is not left alone at the foot of a page.
    if (pdf.y + (isHeading ? 70 : 14) > pdf.page.maxY()) pdf.addPage();
    else pdf.y += before;

    pdf.font(FONTS[font]).fontSize(size).fillColor(color);
    pdf.text(printable(text), MARGIN, pdf.y, {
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

  /** For cells of a few lines: a row does not run over two pages. */
  table(columns: readonly PdfColumn[], rows: readonly string[][]): this {
    const cell = (text: string, index: number): object => ({
      text: printable(text),
      align: { x: columns[index]?.right ? 'right' : 'left' },
    });
    const header = columns.map(({ title }, index) => ({
      ...cell(title, index),
      type: 'TH',
      scope: 'Column',
      textColor: COLORS.muted,
    }));
    this.pdf.font(FONTS.regular).fontSize(8.5).fillColor(COLORS.text);
    this.pdf.table({
      structParent: this.root,
      columnStyles: columns.map(({ width }) => width ?? '*'),
      defaultStyle: { border: [0, 0, 0.5, 0], borderColor: COLORS.line, padding: [4, 2] },
      data: [header, ...rows.map((row) => row.map(cell))],
    } as PDFKit.Mixins.TableOptionsWithData);
    this.pdf.y += 6;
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
        .text(printable(frame.issuer), MARGIN, MARGIN - 16, line);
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
}

/** Control characters have no glyph, and would print as boxes. */
function printable(text: string): string {
  return breakable(
    text
      .normalize('NFC')
      .replaceAll('\t', '    ')
      .replace(/[^\P{Cc}\n]/gu, ''),
  );
}

const UNBROKEN = /(?:[^ \n]| (?![\p{L}\p{N}])){200,}/gu;

/**
 * PDFKit wraps a run with no word breaks in quadratic time and memory, enough for one pasted
 * answer to stall the server. Zero-width spaces give it places to break.
 */
export function breakable(text: string): string {
  return text
    .replace(/ {100,}/g, ' ')
    .replace(UNBROKEN, (run) => run.replace(/.{20}(?=.)/gsu, '$&\u200b'));
}

export function asPdfFile(bytes: Buffer, name: string): StreamableFile {
  return new StreamableFile(bytes, {
    type: 'application/pdf',
    disposition: `inline; filename="${name}.pdf"`,
  });
}
