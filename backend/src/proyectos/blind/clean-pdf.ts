import {
  decodePDFRawStream,
  PDFArray,
  type PDFContext,
  PDFDict,
  PDFDocument,
  PDFHexString,
  PDFInvalidObject,
  PDFName,
  type PDFObject,
  PDFRawStream,
  PDFRef,
  PDFStream,
  PDFString,
} from '@cantoo/pdf-lib';
import { withoutJpegMetadata } from './clean-picture.js';

const name = (text: string): PDFName => PDFName.of(text);

const JPEG = name('DCTDecode');

/** Wherever they are, these say who made something, or hold other files. */
const DESCRIPTIONS = [
  'Metadata',
  'PieceInfo',
  'LastModified',
  'EmbeddedFiles',
  'EF',
  'AF',
  'XFA',
  'PTEX.FileName',
  'PTEX.InfoDict',
].map(name);

/** What a catalogue needs to show its pages. The rest includes signers' certificates. */
const CATALOGUE = [
  'Type',
  'Pages',
  'PageLabels',
  'PageLayout',
  'Names',
  'Dests',
  'Outlines',
  'AcroForm',
  'StructTreeRoot',
  'MarkInfo',
  'Lang',
  'OCProperties',
].map(name);

/** A picture's description or a link can give the folder, and so the user, that it came from. */
const LOCAL_PATH = /^(?:file:|[a-z]:[\\/]|\\\\|\/(?:Users|home)\/)/i;

/** The same pages with no author, no signature and nothing left over from earlier saves. */
export async function cleanPdf(bytes: Buffer): Promise<Buffer> {
  // An empty password opens those that are encrypted only to restrict printing or copying.
  const pdf = await PDFDocument.load(bytes, { updateMetadata: false, password: '' });
  const { context, catalog } = pdf;
  for (const key of catalog.keys()) if (!CATALOGUE.includes(key)) catalog.delete(key);
  context.trailerInfo = { Root: context.trailerInfo.Root };

  const reached = cleanReachable(context, context.trailerInfo.Root as PDFObject);
  for (const [ref] of context.enumerateIndirectObjects())
    if (!reached.has(ref)) context.delete(ref);
  return Buffer.from(await pdf.save({ addDefaultPage: false, updateFieldAppearances: false }));
}

function cleanReachable(context: PDFContext, root: PDFObject): Set<PDFObject> {
  // A set visits what is added to it while it is being walked.
  const reached = new Set([root]);
  for (const object of reached) {
    if (object instanceof PDFInvalidObject) throw new Error('A part of the PDF cannot be read');
    if (object instanceof PDFRef) {
      const target = context.lookup(object);
      if (target instanceof PDFRawStream && filtersOf(target).at(-1) === JPEG)
        context.assign(object, cleanPhoto(target));
      if (target) reached.add(target);
    } else if (object instanceof PDFStream) reached.add(object.dict);
    else if (object instanceof PDFArray) for (const item of object.asArray()) reached.add(item);
    else if (object instanceof PDFDict) {
      cleanDictionary(object);
      for (const value of object.values()) reached.add(value);
    }
  }
  return reached;
}

function filtersOf({ dict }: PDFRawStream): (PDFObject | undefined)[] {
  const filter = dict.lookup(name('Filter'));
  return filter instanceof PDFArray ? filter.asArray() : [filter];
}

/** Some programs wrap the JPEG in further encodings, which come off first. */
function cleanPhoto(photo: PDFRawStream): PDFRawStream {
  const { dict, contents } = photo;
  const wrappers = filtersOf(photo).slice(0, -1);
  const wrapped = PDFRawStream.of(dict.context.obj({ Filter: wrappers }), contents);
  const jpeg = Buffer.from(decodePDFRawStream(wrapped).decode());
  if (wrappers.length > 0) {
    dict.set(name('Filter'), JPEG);
    dict.delete(name('DecodeParms'));
  }
  return PDFRawStream.of(dict, withoutJpegMetadata(jpeg));
}

function cleanDictionary(dictionary: PDFDict): void {
  const drop = (...keys: string[]): void => keys.forEach((key) => dictionary.delete(name(key)));
  for (const key of DESCRIPTIONS) dictionary.delete(key);
  for (const key of dictionary.keys()) {
    const value = dictionary.lookup(key);
    const isText = value instanceof PDFString || value instanceof PDFHexString;
    if (isText && LOCAL_PATH.test(value.decodeText())) dictionary.delete(key);
  }
  // On a comment, `T` is its author. On a form's widget it is the field's name.
  if (dictionary.has(name('Rect')) && dictionary.lookup(name('Subtype')) !== name('Widget'))
    drop('T', 'M', 'CreationDate');
  if (isSignature(dictionary)) drop('V', 'AP', 'T', 'TU', 'SV', 'Lock');
}

/** A signature's field, or one of its widgets, which draws the signer's name. */
function isSignature(dictionary: PDFDict): boolean {
  return [dictionary, dictionary.lookup(name('Parent'))].some(
    (field) => field instanceof PDFDict && field.lookup(name('FT')) === name('Sig'),
  );
}
