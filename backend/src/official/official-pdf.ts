import type { Stationery } from '#model/official/stationery.entity';
import { PATHS } from '#platform/paths';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import type { FilledLine } from './templates/template.js';

// The parts that official documents share. A worker runs this file too.

export function writeFilled(pdf: PdfWriter, lines: readonly FilledLine[]): void {
  for (const { isHeading, text } of lines) pdf.write(isHeading ? 'H2' : 'body', text);
}

/** With no `date`, as in a draft, it is left to be written by hand. */
export function writeSignature(
  pdf: PdfWriter,
  { place, signatory, signatoryPosition, authority }: Stationery,
  date: string,
): void {
  const day = date || '__ de __________ de ____';
  const when = place ? `En ${place}, a ${day}.` : `A ${day}.`;
  pdf.signatures('', `${when}\n${signatoryPosition || authority}`, [signatory]);
}

/** Splits a code into groups, to be read aloud or typed. */
export function groupedCode(code: string): string {
  return code.toUpperCase().replace(/(.{4})(?=.)/g, '$1-');
}

/** A document that is made to be signed cannot say that it has no signature. */
export function writeVerification(
  pdf: PdfWriter,
  publicUrl: string,
  code: string,
  { toSign = false } = {},
): void {
  const url = `${publicUrl}${PATHS.verifyDocument(code)}`;
  const limit = toSign
    ? 'su código no sustituye a la firma'
    : 'este documento no lleva firma electrónica';
  pdf
    .write(
      'text',
      'Cualquier persona puede comprobar el número, la fecha y la huella en esta dirección:',
    )
    .write('code', url, url)
    .write('note', `Este portal no es un registro electrónico oficial, y ${limit}.`);
}
