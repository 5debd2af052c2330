// Cleaning, counting and searching are the server's own code, so that both sides always agree.
import { searchTest } from 'backend/src/platform/text/search';
import { characterCount as codePoints } from 'backend/src/platform/text/spanish';
import { cleanText } from 'backend/src/platform/text/tidy';

export {
  amountDue,
  awardRemarks,
  awardsInWords,
  isUnfunded,
} from 'backend/src/platform/text/award-remarks';
export { folded } from 'backend/src/platform/text/spanish';
export { cleaned, cleanText, plainEmail } from 'backend/src/platform/text/tidy';

/** Counts the characters of the text as the server will store it. */
export function characterCount(text: string): number {
  return codePoints(cleanText(text));
}

/** Whether the text has each word of the search, whatever their order, accents or punctuation. */
export function matchesSearch(text: string, search: string): boolean {
  return searchTest(search)(text);
}

/** Makes an id for a field, an option or a line. `crypto.randomUUID` does not exist over plain http. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return `k${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
