import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { badRequest } from '#platform/http/api-error';

/** The detector tries some thirty encodings on all that it is given. */
const SAMPLE_BYTES = 64 * 1024;
/** Below this, chardet has seen no sign of the encoding and merely cannot rule it out. */
const CONFIDENCE = 25;

/** Spanish files come in Unicode or in Windows-1252, so chardet's other guesses are passed over. */
export function decodeText(bytes: Buffer): string {
  const firstAccent = bytes.findIndex((byte) => byte > 0x7f);
  const detected = analyse(bytes.subarray(Math.max(firstAccent, 0)).subarray(0, SAMPLE_BYTES)).find(
    ({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence >= CONFIDENCE,
  );
  // Chardet knows UTF-16 only by its BOM, which some programs leave out.
  const encoding = bytes.subarray(0, 2).includes(0) ? 'utf-16' : (detected?.name ?? 'windows-1252');
  // Some programs end a file with NULs or a Ctrl-Z.
  // eslint-disable-next-line no-control-regex
  const text = iconv.decode(bytes, encoding).replace(/[\0\x1a]{1,512}$/, '');
  const nul = text.indexOf('\0');
  if (nul < 0) return text;
  const line = text.slice(0, nul).split('\n').length;
  throw badRequest(
    'not_csv',
    `El archivo no es un CSV de texto ni un libro XLSX: tiene un carácter nulo en la línea ${line}.`,
  );
}
