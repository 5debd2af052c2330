/** One line of text, with single spaces and nothing that cannot be seen. */
export function tidyText(text: string): string {
  return (
    text
      // A terminal's colour codes, control characters, zero-width marks and half characters.
      .replace(/(?!\s)\p{Cc}(\[[\d;]+m)?|[\u00ad\u200b\u200e\u200f\ufeff\p{Surrogate}]/gu, '')
      .replace(/\s+/g, ' ')
      .trim()
      .normalize('NFC')
  );
}
