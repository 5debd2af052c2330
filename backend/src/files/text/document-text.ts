export const READABLE_TYPES: Record<string, 'pdf' | 'docx' | 'odt' | undefined> = {
  'application/pdf': 'pdf',
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document': 'docx',
  'application/vnd.oasis.opendocument.text': 'odt',
};

export const MOST_PAGES = 300;

export interface DocumentText {
  /** Each page's lines. A DOCX or an ODT has a line for each paragraph, and for each row of a table. */
  pages: string[];
  /** A DOCX or an ODT says where its pages end only if the program that saved it did. */
  hasPageNumbers: boolean;
  /** The lines that a DOCX or an ODT styles as headings. */
  headings: string[];
  /** The pages, from 1, that have next to no text of their own, as a scanned one has. */
  scannedPages: number[];
  /** It has more pages than were read. */
  isCut: boolean;
}

/** How much of a file's text the portal can read. */
export type Legibility = 'whole' | 'part' | 'scan' | 'unreadable' | 'other_format';

/** A cover or a blank page does not make a document a scan. */
export function legibilityOf(
  { mediaType }: { mediaType: string },
  text: DocumentText | undefined,
): Legibility {
  if (!READABLE_TYPES[mediaType]) return 'other_format';
  if (!text) return 'unreadable';
  const [scanned, all] = [text.scannedPages.length, text.pages.length];
  if (scanned === all) return 'scan';
  return text.isCut || scanned > Math.max(1, all / 10) || 2 * scanned >= all ? 'part' : 'whole';
}

const FEWEST_LETTERS = 12;

/** A signed scan has its signature's stamp as text on every page, so what most pages repeat does not count. */
export function scannedPagesOf(pages: readonly string[]): number[] {
  const linesOf = (page: string): string[] => [
    ...new Set(page.split('\n').map((line) => line.replace(/\P{L}/gu, ''))),
  ];
  const times = new Map<string, number>();
  for (const line of pages.flatMap(linesOf)) times.set(line, (times.get(line) ?? 0) + 1);
  const isStamp = (line: string): boolean =>
    (times.get(line) ?? 0) > Math.max(1, 0.8 * pages.length);
  return pages.flatMap((page, index) =>
    linesOf(page)
      .filter((line) => !isStamp(line))
      .join('').length < FEWEST_LETTERS
      ? index + 1
      : [],
  );
}
