import { isURL } from 'class-validator';
import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { withPlainDashes } from './tidy.js';

/** Any 9 to 15 digits, or a number that its country's plan allows, perhaps with an extension. */
export function isPhone(typed: string): boolean {
  const text = withPlainDashes(typed);
  if (/^\+?\d{9,15}$/.test(text.replace(/[ ()./-]/g, ''))) return true;
  const number = parsePhoneNumberFromString(text, { defaultCountry: 'ES', extract: false });
  return number?.isPossible() ?? false;
}

/** The scheme may be left out. Without `disallow_auth`, «ana@centro.es» is a user at a host. */
export function isWebAddress(typed: string): boolean {
  return isURL(withPlainDashes(typed), { protocols: ['http', 'https'], disallow_auth: true });
}
