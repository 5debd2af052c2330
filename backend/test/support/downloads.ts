import { SaxesParser } from 'saxes';
import { parse } from 'csv-parse/sync';
import type supertest from 'supertest';
import { extractText } from 'unpdf';
import { readTable } from '#platform/tables/read-table';
import { bodyOf } from './http.js';
import { partsOf } from './signed-files.js';

export function bytesOf(request: supertest.Test): Promise<Buffer> {
  return bodyOf(request.responseType('blob'));
}

/** The text of each page, with any run of spaces or line ends as one space. */
export async function pagesOf(request: supertest.Test): Promise<string[]> {
  const { text } = await extractText(new Uint8Array(await bytesOf(request)));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

export async function textOf(request: supertest.Test): Promise<string> {
  return (await pagesOf(request)).join(' ');
}

/** Every cell of a spreadsheet, as one text. */
export async function sheetOf(request: supertest.Test): Promise<string> {
  return JSON.stringify(await readTable(await bytesOf(request), () => true));
}

/** A CSV's records, as a Spanish Excel splits them. */
export async function csvOf(request: supertest.Test): Promise<string[][]> {
  return parse(await bytesOf(request), { bom: true, delimiter: ';' });
}

/** What a DOCX's body says, read with a strict XML parser, so that a malformed one fails. */
export async function wordsOf(request: supertest.Test): Promise<string> {
  const { 'word/document.xml': body } = await partsOf(await bytesOf(request));
  const parser = new SaxesParser();
  let text = '';
  parser.on('text', (some) => (text += some));
  parser.on('closetag', ({ name }) => (text += name === 'w:p' || name === 'w:br' ? ' ' : ''));
  parser.write(Buffer.from(body, 'latin1').toString()).close();
  return text.replace(/\s+/g, ' ');
}
