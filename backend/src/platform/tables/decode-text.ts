import iconv from 'iconv-lite';
import { badRequest } from '../http/api-error.js';

/** Honours a BOM, then tries strict UTF-8, then Windows-1252: detectors guess badly on short files. */
export function decodeText(bytes: Buffer): string {
  // Some programs end a file with NULs or a Ctrl-Z.
  // eslint-disable-next-line no-control-regex
  const text = iconv.decode(bytes, encodingOf(bytes)).replace(/[\0\x1a]{1,512}$/, '');
  const nul = text.indexOf('\0');
  if (nul < 0) return text;
  const line = text.slice(0, nul).split('\n').length;
  throw badRequest(
    'not_csv',
    `El archivo no es un CSV de texto ni un libro XLSX: tiene un carácter nulo en la línea ${line}.`,
  );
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
