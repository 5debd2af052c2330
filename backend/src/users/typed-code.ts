// Codes that people type: registration codes and recovery codes.
import { Secret } from 'otpauth';
import { sha256 } from '#platform/keys/digest';

/** 128 random bits, in groups of letters and digits. */
export function newTypedCode(): string {
  return new Secret({ size: 16 }).base32.replace(/.{5}(?=..)/g, '$&-');
}

/** Case, dashes and spaces do not matter, nor taking 0 for O, 1 for I or 8 for B. */
export function typedCodeHash(code: string): string {
  const letters = code.toUpperCase().replace(/[^A-Z0-9]/g, '');
  return sha256(letters.replaceAll('0', 'O').replaceAll('1', 'I').replaceAll('8', 'B'));
}
