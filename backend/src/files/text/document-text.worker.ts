import { getDocumentProxy } from 'unpdf';
import { cleanText } from '#platform/text/tidy';
import { type DocumentText, MOST_PAGES, READABLE_TYPES, scannedPagesOf } from './document-text.js';
import { officeText } from './office-text.js';

/** Dense bases have 5,000 characters a page. */
const PAGE_CHARACTERS = 20_000;
const MOST_CHARACTERS = 2_000_000;

/** Null for a file that is damaged, or has a password. */
export default async function readDocument({
  bytes,
  mediaType,
}: {
  bytes: Uint8Array;
  mediaType: string;
}): Promise<DocumentText | null> {
  try {
    if (READABLE_TYPES[mediaType] === 'pdf') return await pdfText(new Uint8Array(bytes));
    const { pages, headings, hasPageNumbers } = await officeText(Buffer.from(bytes));
    let room = MOST_CHARACTERS;
    const read = pages.map((page) =>
      cleanText(page.slice(0, Math.max(0, (room -= page.length) + page.length))),
    );
    return {
      ...{ pages: read, hasPageNumbers, headings: headings.map(cleanText), isCut: room < 0 },
      scannedPages: read.some(Boolean) ? [] : read.map((_page, index) => index + 1),
    };
  } catch {
    return null;
  }
}

async function pdfText(bytes: Uint8Array): Promise<DocumentText> {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 });
  const pages: string[] = [];
  try {
    for (let number = 1; number <= Math.min(pdf.numPages, MOST_PAGES); number += 1) {
      // One damaged page does not cost the others.
      const { items } = await pdf
        .getPage(number)
        .then((page) => page.getTextContent())
        .catch(() => ({ items: [] }));
      const texts = items.map((item) =>
        'str' in item ? item.str + (item.hasEOL ? '\n' : '') : '',
      );
      pages.push(cleanText(texts.join('').slice(0, PAGE_CHARACTERS)));
    }
    const isCut = pdf.numPages > MOST_PAGES;
    return {
      pages,
      hasPageNumbers: true,
      headings: [],
      scannedPages: scannedPagesOf(pages),
      isCut,
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
