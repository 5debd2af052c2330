import { posix } from 'node:path';
import { DAY_MS } from '../clock/days.js';
import { tidyText } from '../text/tidy.js';
import { UNIX_EPOCH_SERIAL } from './xlsx-parts.js';
import type { XmlArchive, XmlVisitor } from './xml-archive.js';

/** What the sheets of a workbook share. */
export interface Workbook {
  /** The visible ones. */
  sheets: { name: string; path: string | undefined }[];
  strings: string[];
  /** A number as its cell's style shows it, where that changes its meaning. */
  show: (value: number, style: number) => string;
}

/** The built-in formats that show a date. */
const DATE_FORMAT_IDS = ['14', '15', '16', '17', '22'];
/** Old Mac workbooks count their days from 1904. */
const DAYS_TO_1904 = 1462;

export async function readWorkbook(archive: XmlArchive): Promise<Workbook> {
  const main = (await relationships(archive, '')).get('officeDocument') ?? 'xl/workbook.xml';
  const parts = await relationships(archive, main);
  const sheets: Workbook['sheets'] = [];
  let epoch = UNIX_EPOCH_SERIAL;
  await archive.visit(main, {
    open: (name, attributes) => {
      if (name === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? ''))
        epoch -= DAYS_TO_1904;
      if (name !== 'sheet' || (attributes.state ?? 'visible') !== 'visible') return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      sheets.push({ name: tidyText(attributes.name ?? ''), path: parts.get(`#${id}`) });
    },
  });

  const strings: string[] = [];
  await archive.visit(
    parts.get('sharedStrings'),
    richText('si', (text) => strings.push(text)),
  );
  const formats = await numberFormats(archive, parts.get('styles'));

  const show = (value: number, style: number): string => {
    const format = formats[style] ?? '';
    const date = /[dy]/i.test(format) && new Date(Math.round((value - epoch) * DAY_MS));
    if (date && !Number.isNaN(date.getTime())) return date.toISOString().slice(0, 10);
    // A spreadsheet keeps 15 digits: the rest is binary noise.
    const digits = String(Number(value.toPrecision(15)));
    return /^0+$/.test(format) && /^\d+$/.test(digits)
      ? digits.padStart(format.length, '0')
      : digits;
  };
  return { sheets, strings, show };
}

/** Gathers the runs of each `element`, without their phonetic guides. */
export function richText(element: string, onText: (text: string) => void): Required<XmlVisitor> {
  let runs = '';
  let phonetic = false;
  return {
    open: (name) => {
      if (name === element) runs = '';
      if (name === 'rPh') phonetic = true;
    },
    close: (name, text) => {
      if (name === 'rPh') phonetic = false;
      if (name === 't' && !phonetic) runs += text;
      if (name === element) onText(cellText(runs));
    },
  };
}

export function cellText(escaped: string): string {
  return tidyText(
    escaped.replace(/_x([\da-fA-F]{4})_/g, (_match, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    ),
  );
}

/** The paths that a part points at, by `#id` and by type. */
async function relationships(archive: XmlArchive, part: string): Promise<Map<string, string>> {
  const folder = posix.dirname(part);
  const paths = new Map<string, string>();
  await archive.visit(posix.join(folder, '_rels', `${posix.basename(part)}.rels`), {
    open: (_name, { Id, Type, Target }) => {
      if (!Type || !Target) return;
      const path = posix.resolve('/', folder, Target).slice(1);
      paths.set(`#${Id}`, path).set(posix.basename(Type), path);
    },
  });
  return paths;
}

/** Each style's format, without its literals and its colours. */
async function numberFormats(archive: XmlArchive, path: string | undefined): Promise<string[]> {
  const codes = new Map(DATE_FORMAT_IDS.map((id) => [id, 'd']));
  const formats: string[] = [];
  let inCellStyles = false;
  await archive.visit(path, {
    open: (name, { numFmtId = '', formatCode = '' }) => {
      if (name === 'numFmt')
        codes.set(
          numFmtId,
          formatCode
            .slice(0, 255)
            .replace(/"[^"]*"|\[[^\]]*\]|\\./g, '')
            .replace(/^standard$/i, ''),
        );
      if (name === 'cellXfs') inCellStyles = true;
      if (name === 'xf' && inCellStyles) formats.push(codes.get(numFmtId) ?? '');
    },
    close: (name) => {
      if (name === 'cellXfs') inCellStyles = false;
    },
  });
  return formats;
}
