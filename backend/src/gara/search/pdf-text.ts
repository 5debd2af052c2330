const MOST_PAGES = 300;

/** Each page's text. A scan has none, and neither has a PDF that cannot be parsed. */
export async function pdfPages(bytes: Uint8Array): Promise<string[]> {
  const { getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch(() => undefined);
  const pages: string[] = [];
  try {
    for (let number = 1; pdf && number <= Math.min(pdf.numPages, MOST_PAGES); number += 1) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(
        items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join(''),
      );
    }
    return pages;
  } catch {
    return pages;
  } finally {
    await pdf?.loadingTask.destroy();
  }
}
