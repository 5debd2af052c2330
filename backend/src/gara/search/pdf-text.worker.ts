import { getDocumentProxy } from 'unpdf';
import { type Passage, pdfPassages } from './passages.js';
import { withKeywords } from './usual-headings.js';

const MOST_PAGES = 300;
/** Dense bases have 5,000 characters a page. */
const PAGE_CHARACTERS = 20_000;

/** A scan has no passages, and neither has a PDF that cannot be parsed. */
export default async function passagesOfPdf(bytes: Uint8Array): Promise<Passage[]> {
  return withKeywords(pdfPassages(await pagesOf(new Uint8Array(bytes))));
}

async function pagesOf(bytes: Uint8Array): Promise<string[]> {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch(() => undefined);
  const pages: string[] = [];
  try {
    for (let number = 1; pdf && number <= Math.min(pdf.numPages, MOST_PAGES); number += 1) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const texts = items.map((item) =>
        'str' in item ? item.str + (item.hasEOL ? '\n' : '') : '',
      );
      pages.push(texts.join('').slice(0, PAGE_CHARACTERS));
    }
    return pages;
  } catch {
    return pages;
  } finally {
    await pdf?.loadingTask.destroy();
  }
}
