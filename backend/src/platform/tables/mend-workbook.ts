// read-excel-file 9.3 has no limits, and it misreads or refuses these ordinary workbooks:
// - a code whose leading zeros come from its number format loses them;
// - a formula's error, such as #N/A, reads as an empty cell, which would erase a stored value;
// - a hidden sheet reads as any other;
// - LibreOffice's `date1904="true"` is not noticed, which puts every date four years early;
// - a cell with no address, as the Open XML SDK may write it, throws.
// So it is given a copy of the workbook, checked against the limits, in which those are rewritten.
// It also holds a whole sheet in memory several times over, so a large one comes in shares.
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry } from 'yauzl';
import { ZipFile } from 'yazl';
import { LIMITS, MB } from '#platform/limits';
import { unpacksTooLarge } from './table-rows.js';
import { WorkbookMender } from './workbook-mender.js';

/** The parts are read in this order, since the sheets are mended with what the styles say. */
const PARTS = [
  /^xl\/workbook\.xml$/i,
  /^xl\/styles[^/]*\.xml$/i,
  /^xl\/(_rels\/[^/]+\.rels|(worksheets\/)?[^/]+\.xml)$/i,
];

/** Far more than a cell can hold. */
const MAX_BETWEEN_TAGS = MB;

const SHARE_BYTES = 50 * MB;

type Archive = Awaited<ReturnType<typeof fromBufferPromise>>;

const rankOf = ({ fileName }: Entry): number => PARTS.findIndex((part) => part.test(fileName));

/** One copy or several, which share out its rows. There is none for a ZIP that is not a workbook. */
export async function* mendedCopies(bytes: Buffer): AsyncGenerator<Buffer> {
  const original = await fromBufferPromise(bytes);
  const parts: Entry[] = [];
  let unpacked = 0;
  for await (const entry of original.eachEntry()) {
    // The sizes can be trusted: yauzl fails a file that unpacks to more than it declared.
    unpacked += entry.uncompressedSize;
    if (unpacked > LIMITS.importUnpackedBytes) throw unpacksTooLarge();
    if (rankOf(entry) >= 0) parts.push(entry);
  }
  if (!parts.some((entry) => rankOf(entry) === 0)) return;

  parts.sort((a, b) => rankOf(a) - rankOf(b));
  const shares = Math.ceil(unpacked / SHARE_BYTES);
  for (let share = 0; share < shares; share += 1)
    yield await copyOf(original, parts, new WorkbookMender((row) => row % shares === share));
}

function copyOf(
  original: Archive,
  parts: readonly Entry[],
  mender: WorkbookMender,
): Promise<Buffer> {
  const copy = new ZipFile();
  const output = copy.outputStream as Readable;
  const copied = { characters: 0 };
  for (const entry of parts) {
    const xml = Readable.from(mended(() => original.openReadStreamPromise(entry), mender, copied));
    xml.on('error', (error) => output.destroy(error));
    copy.addReadStream(xml, entry.fileName, { compressionLevel: 1 });
  }
  copy.end();
  return buffer(output);
}

async function* mended(
  open: () => Promise<Readable>,
  mender: WorkbookMender,
  copied: { characters: number },
): AsyncGenerator<string> {
  const parser = new SaxesParser();
  let xml = '';
  let [read, lastTagAt] = [0, 0];
  // Each program chooses its own namespace prefixes.
  const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
  parser.on('opentag', ({ name, attributes }) => {
    lastTagAt = read;
    xml += mender.open(localName(name), attributes);
  });
  parser.on('text', (text) => mender.text(text));
  parser.on('cdata', (text) => mender.text(text));
  parser.on('closetag', ({ name }) => (xml += mender.close(localName(name))));
  for await (const chunk of (await open()).setEncoding('utf8')) {
    parser.write(chunk as string);
    if ((read += (chunk as string).length) - lastTagAt > MAX_BETWEEN_TAGS)
      throw new RangeError('An endless text');
    // The copy can outgrow the original.
    if ((copied.characters += xml.length) > LIMITS.importUnpackedBytes) throw unpacksTooLarge();
    yield xml;
    xml = '';
  }
  parser.close();
}
