import { isDeepStrictEqual } from 'node:util';
import { cleanText, withTexts } from './tidy.js';

const asRead = (value: unknown): unknown => withTexts(value, (text) => cleanText(text).trim());

/** Whether two values differ in nothing that a reader could see, as after a cleaned resave. */
export function readsTheSame(one: unknown, other: unknown): boolean {
  return isDeepStrictEqual(one, other) || isDeepStrictEqual(asRead(one), asRead(other));
}
