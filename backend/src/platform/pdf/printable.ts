import { shownText } from '#platform/text/tidy';

/** Text as it is laid out: clean, and with no more blank space than a reader would notice. */
export function printable(text: string): string {
  return shownText(text)
    .replaceAll('\t', ' ')
    .replace(/ {100,}/g, ' ')
    .replace(/ +$/gm, '')
    .replace(/\n{4,}/g, '\n\n\n')
    .trimEnd();
}
