// The fixed parts of a workbook with one sheet (ECMA-376).
const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SPREADSHEET = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const MAIN_NAMESPACE = `${SCHEMAS}/spreadsheetml/2006/main`;
export const SHEET_PATH = 'xl/worksheets/sheet1.xml';

/** Positions in `cellXfs`, below. */
export const STYLES = { number: 0, header: 1, text: 2, money: 3, date: 4, instant: 5 } as const;

/** A spreadsheet counts days from 30 December 1899; this is its number for 1 January 1970. */
export const UNIX_EPOCH_SERIAL = 25_569;

const XML_ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

export function escapedXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => XML_ESCAPES[character] ?? '');
}

export function xmlText(text: string): string {
  return (
    escapedXml(text)
      // XML cannot hold these, not even escaped.
      .replace(/(?![\t\n\r])[\p{Cc}\p{Surrogate}\ufffe\uffff]/gu, '')
      // Without this escape, a spreadsheet would read «_x0041_» as «A».
      .replace(/_(?=x[\da-fA-F]{4}_)/g, '_x005F_')
  );
}

/** A, B, … Z, AA. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

function relationships(targets: Record<string, string>): string {
  const entries = Object.entries(targets).map(
    ([type, target]) =>
      `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join('')}</Relationships>`;
}

export function fixedParts(name: string): Record<string, string> {
  const sheetName =
    name
      .replace(/[\\/?*[\]:']/g, ' ')
      .slice(0, 31)
      .trim() || 'Datos';
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="xml" ContentType="application/xml"/>
      <Override PartName="/xl/workbook.xml" ContentType="${SPREADSHEET}.sheet.main+xml"/>
      <Override PartName="/xl/styles.xml" ContentType="${SPREADSHEET}.styles+xml"/>
      <Override PartName="/${SHEET_PATH}" ContentType="${SPREADSHEET}.worksheet+xml"/>
    </Types>`,
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relationships({
      worksheet: 'worksheets/sheet1.xml',
      styles: 'styles.xml',
    }),
    'xl/workbook.xml': `<workbook xmlns="${MAIN_NAMESPACE}" xmlns:r="${RELATIONSHIPS}">
      <bookViews><workbookView/></bookViews>
      <sheets><sheet name="${xmlText(sheetName)}" sheetId="1" r:id="worksheet"/></sheets>
    </workbook>`,
    'xl/styles.xml': `<styleSheet xmlns="${MAIN_NAMESPACE}">
      <numFmts count="3">
        <numFmt numFmtId="164" formatCode="#,##0.00\\ &quot;€&quot;"/>
        <numFmt numFmtId="165" formatCode="dd/mm/yyyy"/>
        <numFmt numFmtId="166" formatCode="dd/mm/yyyy\\ hh:mm"/>
      </numFmts>
      <fonts count="2">
        <font><sz val="11"/><name val="Calibri"/></font>
        <font><b/><sz val="11"/><name val="Calibri"/></font>
      </fonts>
      <fills count="2">
        <fill><patternFill patternType="none"/></fill>
        <fill><patternFill patternType="gray125"/></fill>
      </fills>
      <borders count="1"><border/></borders>
      <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
      <cellXfs count="6">
        <xf numFmtId="0" fontId="0" xfId="0"/>
        <xf numFmtId="0" fontId="1" xfId="0" applyFont="1"/>
        <xf numFmtId="0" fontId="0" xfId="0" quotePrefix="1"/>
        <xf numFmtId="164" fontId="0" xfId="0" applyNumberFormat="1"/>
        <xf numFmtId="165" fontId="0" xfId="0" applyNumberFormat="1"/>
        <xf numFmtId="166" fontId="0" xfId="0" applyNumberFormat="1"/>
      </cellXfs>
      <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
    </styleSheet>`,
  };
}
