import {
  AlignmentType,
  BorderStyle,
  Document,
  Footer,
  Header,
  HeadingLevel,
  ImageRun,
  Packer,
  PageNumber,
  PageOrientation,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
  type IParagraphStyleOptions,
  type ISectionOptions,
} from 'docx';
import type * as outlines from './outline.js';
import { plainWords } from './outline.js';
import { columnWidths, paperOf, sizedLogos } from './paper.js';
import { printable } from './printable.js';
import { COLORS, INKS, MARGIN, STYLES, type Ink } from './styles.js';

const twips = (points: number): number => Math.round(points * 20);
const pixels = (points: number): number => (points * 4) / 3;

const HEADINGS: Partial<
  Record<outlines.TextStyle, (typeof HeadingLevel)[keyof typeof HeadingLevel]>
> = {
  H1: HeadingLevel.TITLE,
  H2: HeadingLevel.HEADING_1,
  H3: HeadingLevel.HEADING_2,
  H4: HeadingLevel.HEADING_3,
  H5: HeadingLevel.HEADING_4,
};

const RULE = { style: BorderStyle.SINGLE, size: 4, color: COLORS.line };
const NO_RULE = { style: BorderStyle.NONE };

/** The same document as the PDF, with real headings, tables and page numbers, to edit and sign. */
export default function writeDocx(outline: outlines.Outline): Promise<Uint8Array> {
  const parts = [{ landscape: Boolean(outline.landscape), children: [] as (Paragraph | Table)[] }];
  for (const block of outline.blocks) {
    const { landscape, children } = parts.at(-1) as (typeof parts)[number];
    if (block.kind === 'page') parts.push({ landscape: block.landscape, children: [] });
    else if (block.kind === 'paragraph') children.push(paragraphOf(block));
    else if (block.kind === 'table') children.push(tableOf(block, landscape), new Paragraph({}));
    else if (block.kind === 'signatures') children.push(...signaturesOf(block));
    else throw new Error(`Only a PDF can have a ${block.kind}`);
  }
  const { H1, H2, H3, H4, H5, ...texts } = STYLES;
  return Packer.toBuffer(
    new Document({
      title: printable(outline.title),
      creator: printable(outline.issuer),
      styles: {
        default: {
          document: { run: { font: 'Arial', language: { value: 'es-ES' } } },
          title: styleOf(H1),
          heading1: styleOf(H2, 0),
          heading2: styleOf(H3, 1),
          heading3: styleOf(H4, 2),
          heading4: styleOf(H5, 3),
        },
        paragraphStyles: Object.entries({ ...texts, ...INKS }).map(([id, ink]) => ({
          id: `portal-${id}`,
          name: STYLE_NAMES[id as keyof typeof STYLE_NAMES],
          ...styleOf(ink),
        })),
      },
      sections: parts.map(({ landscape, children }) => ({
        ...frameOf(outline, landscape),
        children,
      })),
    }),
  );
}

/** What a word processor lists them as. */
const STYLE_NAMES: Record<Exclude<outlines.TextStyle, `H${number}`> | keyof typeof INKS, string> = {
  text: 'Texto',
  body: 'Cuerpo',
  lead: 'Texto grande',
  name: 'Nombre',
  note: 'Nota',
  code: 'Código',
  warning: 'Advertencia',
  TH: 'Título de columna',
  TD: 'Celda',
  issuer: 'Órgano',
  footer: 'Pie',
};

function styleOf(
  { face, size, color, before = 0, after = 0 }: Ink & { before?: number; after?: number },
  outlineLevel?: number,
): Pick<IParagraphStyleOptions, 'run' | 'paragraph'> {
  return {
    // Arial is narrower than the PDF's font, and needs half a point more to read alike.
    run: {
      size: 2 * size + 1,
      color,
      bold: face === 'bold',
      font: face === 'mono' ? 'Courier New' : undefined,
    },
    paragraph: {
      spacing: { before: twips(before), after: twips(after) },
      outlineLevel,
      keepNext: outlineLevel !== undefined,
    },
  };
}

function runsOf(text: outlines.Words): TextRun[] {
  return printable(plainWords(text))
    .split('\n')
    .map((line, index) => new TextRun({ text: line, break: index > 0 ? 1 : undefined }));
}

function paragraphOf({ style, text, centered }: Omit<outlines.Paragraph, 'kind'>): Paragraph {
  const heading = HEADINGS[style];
  return new Paragraph({
    ...(heading ? { heading } : { style: `portal-${style}` }),
    widowControl: true,
    alignment: centered ? AlignmentType.CENTER : undefined,
    children: runsOf(text),
  });
}

function tableOf({ columns, rows }: outlines.Table, landscape: boolean): Table {
  const widths = columnWidths(columns, paperOf(landscape).span).map(twips);
  const rowOf = (texts: readonly outlines.Words[], style: 'TH' | 'TD'): TableRow =>
    new TableRow({
      tableHeader: style === 'TH' || undefined,
      cantSplit: true,
      children: columns.map(({ right }, index) => {
        const alignment = right ? AlignmentType.RIGHT : undefined;
        const children = runsOf(texts[index] ?? '');
        return new TableCell({
          children: [new Paragraph({ style: `portal-${style}`, alignment, children })],
        });
      }),
    });
  return new Table({
    layout: TableLayoutType.FIXED,
    width: { size: twips(paperOf(landscape).span), type: WidthType.DXA },
    columnWidths: widths,
    margins: { top: twips(3), bottom: twips(3), left: twips(4), right: twips(4) },
    borders: {
      top: NO_RULE,
      left: NO_RULE,
      right: NO_RULE,
      insideVertical: NO_RULE,
      bottom: RULE,
      insideHorizontal: RULE,
    },
    rows: [
      rowOf(
        columns.map(({ title }) => title),
        'TH',
      ),
      ...rows.map((row) => rowOf(row, 'TD')),
    ],
  });
}

function signaturesOf({ heading, statement, names }: outlines.Signatures): Paragraph[] {
  const line = (text: string, before: number, keepNext: boolean): Paragraph =>
    new Paragraph({
      style: 'portal-text',
      keepNext,
      spacing: { before: twips(before) },
      children: runsOf(text),
    });
  return [
    ...(heading ? [paragraphOf({ style: 'H2', text: heading })] : []),
    line(statement, heading ? 0 : 14, true),
    ...names.map((name, index) => line(`Fdo.: ${name}`, 40, index < names.length - 1)),
  ];
}

function frameOf(
  { issuer, footer, logos }: outlines.Outline,
  landscape: boolean,
): Omit<ISectionOptions, 'children'> {
  const pictures = sizedLogos(logos).flatMap(({ png, width, height, name }) => [
    new ImageRun({
      type: 'png',
      data: Buffer.from(png, 'base64'),
      transformation: { width: pixels(width), height: pixels(height) },
      altText: { name: printable(name), description: printable(name) },
    }),
    new TextRun('    '),
  ]);
  const header = [
    ...(pictures.length > 0
      ? [new Paragraph({ spacing: { after: twips(6) }, children: pictures.slice(0, -1) })]
      : []),
    new Paragraph({
      style: 'portal-issuer',
      border: { bottom: { ...RULE, size: 8, color: COLORS.navy, space: 4 } },
      spacing: { after: twips(14) },
      children: runsOf(issuer),
    }),
  ];
  const pageNumber = new TextRun({
    children: [' · Página ', PageNumber.CURRENT, ' de ', PageNumber.TOTAL_PAGES],
  });
  const margin = twips(MARGIN);
  return {
    properties: {
      page: {
        size: { orientation: landscape ? PageOrientation.LANDSCAPE : PageOrientation.PORTRAIT },
        margin: {
          top: margin,
          bottom: margin,
          left: margin,
          right: margin,
          header: margin / 2,
          footer: margin / 2,
        },
      },
    },
    headers: { default: new Header({ children: header }) },
    footers: {
      default: new Footer({
        children: [
          new Paragraph({ style: 'portal-footer', children: [...runsOf(footer), pageNumber] }),
        ],
      }),
    },
  };
}
