import { getDocumentProxy } from 'unpdf';

/** Whether a PDF's metadata has an author. One that cannot be parsed names nobody that we can tell. */
export default async function pdfNamesAuthor(bytes: Uint8Array): Promise<boolean> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(
    () => undefined,
  );
  try {
    const found = await pdf?.getMetadata();
    const authors: unknown[] = [
      found && Reflect.get(found.info, 'Author'),
      found?.metadata?.get('dc:creator'),
    ];
    return authors.flat().some((author) => typeof author === 'string' && author.trim() !== '');
  } catch {
    return false;
  } finally {
    await pdf?.loadingTask.destroy();
  }
}
