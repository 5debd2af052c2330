import { RowFault } from '#platform/imports/read-rows';
import { plainCode } from '#platform/imports/typed-values';

export interface CodeRule {
  test: RegExp;
  complaint: string;
}

export const CODE: CodeRule = {
  test: /^[A-ZÑ0-9][A-ZÑ0-9._-]{0,19}$/,
  complaint: 'admite hasta 20 letras, cifras o guiones, sin espacios ni tildes',
};

/** A code with no digit is a placeholder, such as N/A, or a row of totals. */
export const CENTER_CODE: CodeRule = {
  test: /^(?=.*\d)[A-Z0-9][A-Z0-9._/-]{0,19}$/,
  complaint: 'admite hasta 20 letras o cifras, con una cifra al menos',
};

export function readCode(
  typed: string | undefined,
  { test, complaint }: CodeRule,
): string | RowFault {
  const code = plainCode(typed ?? '');
  if (!code) return new RowFault('Falta el código.');
  if (/^\d([.,]\d+E\+?|E\+)\d+$/.test(code)) {
    return new RowFault(
      `El código ${code} está en notación científica: guarda esa columna como texto.`,
    );
  }
  return test.test(code)
    ? code
    : new RowFault(`«${code.slice(0, 40)}» no parece un código: ${complaint}.`);
}
