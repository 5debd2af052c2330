import { badRequest } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { formatNumber } from '#platform/text/spanish';
import { paddingOf } from './padded-number.js';
import { HEADER_SEARCH_ROWS, tooManyRows } from './table-rows.js';
import { columnLetters, escapedXml } from './xlsx-parts.js';

type Attributes = Record<string, string | undefined>;

type Padding = ReturnType<typeof paddingOf>;

/** Rewrites a workbook's XML tag by tag. `mend-workbook.ts` says what for. */
export class WorkbookMender {
  private readonly formats = new Map<string | undefined, Padding>();
  /** One for each cell style, once the styles have begun. */
  private paddings?: Padding[];
  private content = '';
  private sheet = { rows: 0, lastRow: 0, width: 0 };
  private cellsOfEarlierSheets = 0;
  private row = 0;
  private column = 0;
  /** It is written when it closes, and only if it has a value. */
  private cell?: { type?: string; style?: string; xml: string };

  /** It leaves out the rows whose number `keeps` refuses. */
  constructor(private readonly keeps: (row: number) => boolean) {}

  open(name: string, attributes: Attributes): string {
    this.content = '';
    const { r: address, t: type, s: style, numFmtId, formatCode = '' } = attributes;
    switch (name) {
      case 'workbookPr':
        return tag(name, { date1904: attributes.date1904?.replace('true', '1') });
      case 'sheet':
        // The library passes over a sheet that has no name.
        return tag(name, /hidden/i.test(attributes.state ?? '') ? {} : attributes);
      case 'numFmt':
        if (!this.paddings) this.formats.set(numFmtId, paddingOf(formatCode));
        break;
      case 'cellXfs':
        this.paddings = [];
        break;
      case 'xf':
        this.paddings?.push(this.formats.get(numFmtId));
        break;
      case 'sheetData':
        this.cellsOfEarlierSheets += this.sheet.lastRow * this.sheet.width;
        this.sheet = { rows: 0, lastRow: 0, width: 0 };
        this.row = 0;
        break;
      case 'row':
        [this.row, this.column] = [Number(address) || this.row + 1, 0];
        return '';
      case 'c':
        this.column = columnOf(address) ?? this.column + 1;
        this.cell = { type: type === 'e' ? 'str' : type, style, xml: '' };
        return '';
    }
    return this.written(tag(name, this.cell || name === 't' ? {} : attributes));
  }

  text(text: string): void {
    this.content += text;
  }

  close(name: string): string {
    const content = name === 'v' ? this.shown(this.content) : name === 't' ? this.content : '';
    this.content = '';
    if (name === 'c') return this.closeCell();
    if (name === 'row') return this.sheet.lastRow === this.row ? '</row>' : '';
    return this.written(`${inLatin1(escapedXml(content))}</${name}>`);
  }

  private written(xml: string): string {
    if (!this.cell) return xml;
    this.cell.xml += xml;
    return '';
  }

  private shown(value: string): string {
    const { cell } = this;
    const pad = cell && (cell.type ?? 'n') === 'n' && this.paddings?.[Number(cell.style ?? 0)];
    const digits = pad && value && String(Number(value));
    if (!digits || !/^\d+$/.test(digits)) return value;
    cell.type = 'str';
    return pad(digits);
  }

  private closeCell(): string {
    const { cell, sheet, row, column } = this;
    this.cell = undefined;
    if (!cell || !this.keeps(row) || !/<[vt]>[^<]/.test(cell.xml)) return '';
    const startsRow = sheet.lastRow !== row;
    if (startsRow && ++sheet.rows > LIMITS.importRows + HEADER_SEARCH_ROWS) throw tooManyRows();
    sheet.lastRow = row;
    sheet.width = Math.max(sheet.width, column);
    // The library fills in the whole rectangle, however few of its cells have something.
    if (this.cellsOfEarlierSheets + row * sheet.width > LIMITS.importCells) {
      throw badRequest(
        'too_many_cells',
        `El libro supera las ${formatNumber(LIMITS.importCells)} celdas.`,
      );
    }
    // Only a number's style matters, and the library refuses one that the workbook does not define.
    const isStyled =
      (cell.type ?? 'n') === 'n' && Number(cell.style) < (this.paddings?.length ?? 0);
    const r = `${columnLetters(column - 1)}${row}`;
    const start = tag('c', { r, t: cell.type, s: isStyled ? cell.style : undefined });
    return `${startsRow ? `<row r="${row}">` : ''}${start}${cell.xml}</c>`;
  }
}

/** In a workbook's own escapes. One «€» would double the memory that its whole sheet takes as a string. */
function inLatin1(text: string): string {
  const hex = (unit: string): string => unit.charCodeAt(0).toString(16).padStart(4, '0');
  return text.replace(/[\u0100-\uffff]/g, (unit) => `_x${hex(unit)}_`);
}

function tag(name: string, attributes: Attributes): string {
  let xml = `<${name}`;
  for (const key in attributes) {
    const value = attributes[key];
    if (value !== undefined) xml += ` ${key}="${escapedXml(value)}"`;
  }
  return `${xml}>`;
}

/** Numbers a cell's column from 1: «AB12» is in column 28. */
function columnOf(address = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0];
  return letters
    ? [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0)
    : undefined;
}
