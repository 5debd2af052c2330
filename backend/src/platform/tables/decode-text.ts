import iconv from 'iconv-lite';
import { badRequest } from '../http/api-error.js';

const SPREADSHEET_SIGNATURES = ['504b0304', 'd0cf11e0'];

/** Honours a BOM, then tries strict UTF-8, then Windows-1252: detectors guess badly on short files. */
export function decodeText(bytes: Buffer): string {
  if (SPREADSHEET_SIGNATURES.includes(bytes.toString('hex', 0, 4))) {
    throw badRequest(
      'not_csv',
      'El archivo es un libro de hoja de cálculo. Ábrelo y guárdalo como CSV para importarlo.',
    );
  }
  // Some programs end a file with NULs or a Ctrl-Z.
  // eslint-disable-next-line no-control-regex
  const text = iconv.decode(bytes, encodingOf(bytes)).replace(/[\0\x1a]{1,512}$/, '');
  if (text.includes('\0')) throw badRequest('not_csv', 'El archivo no es un CSV de texto.');
  return text.normalize('NFC');
}

function encodingOf(bytes: Buffer): 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' {
  const start = bytes.toString('hex', 0, 4);
  if (/^fffe|^..00..00/.test(start)) return 'utf-16le';
  if (/^feff|^00..00../.test(start)) return 'utf-16be';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}
