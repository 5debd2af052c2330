import { posix } from 'node:path';
import { contentKind } from '#files/file-content';
import { formatWith } from '#files/file-formats';
import { LIMITS } from '#platform/limits';
import { type Allowance, type ArchiveEntry, pack, unpack } from '#platform/zip/archive';
import { cleanOfficeXml, isDescriptivePart, isOfficeFile } from './clean-office.js';
import { cleanPdf } from './clean-pdf.js';
import { cleanPicture, withoutJpegMetadata } from './clean-picture.js';

const MOST_ENTRIES = 5000;

/** Parts of a document that have no place for an author: drawings, fonts and layout caches. */
const PLAIN_PART =
  /^mimetype$|^layout-cache$|(^|\/)ObjectReplacements\/|\.(emf|wmf|svm|wdp|bmp|odttf|fntdata|ttf|otf)$/i;
const XML_PART = /\.(xml|rels|vml|rdf)$/i;

/**
 * A file's content without its metadata, for a blind reader. It is undefined when the format, or
 * any one thing inside the file, is not known to have been cleaned.
 */
export async function cleanCopy(bytes: Buffer): Promise<Buffer | undefined> {
  try {
    return await cleaned(bytes, { bytes: LIMITS.importUnpackedBytes, entries: MOST_ENTRIES });
  } catch {
    // Each parser fails in its own way on a damaged or encrypted file.
    return undefined;
  }
}

async function cleaned(bytes: Buffer, allowance: Allowance): Promise<Buffer> {
  if (bytes.toString('hex', 0, 4) === '504b0304') {
    const entries = await unpack(bytes, allowance);
    if (entries.some(isSignatureContainer)) throw new Error('A signature names its signer');
    return pack(await (isOfficeFile(entries) ? cleanedParts : cleanedFiles)(entries, allowance));
  }
  const format = formatWith((await contentKind(bytes)) ?? '');
  if (format?.family === 'pdf') return cleanPdf(bytes);
  if (format?.family === 'picture' && format.anonymous) return cleanPicture(bytes);
  throw new Error('This format cannot be cleaned');
}

/** An ASiC container has a manifest, and so would pass for an OpenDocument file. */
function isSignatureContainer({ name, bytes }: ArchiveEntry): boolean {
  return name === 'mimetype' && bytes.includes('vnd.etsi.asic');
}

async function cleanedParts(parts: ArchiveEntry[], allowance: Allowance): Promise<ArchiveEntry[]> {
  const cleanedPart = async ({ name, bytes }: ArchiveEntry): Promise<Buffer> => {
    if (bytes.length === 0 || PLAIN_PART.test(name)) return bytes;
    if (XML_PART.test(name)) return cleanOfficeXml(name, bytes);
    if (/\.svg$/i.test(name)) return withoutSvgMetadata(cleanOfficeXml(name, bytes));
    return /\.jpe?g$/i.test(name) ? withoutJpegMetadata(bytes) : cleaned(bytes, allowance);
  };
  const kept: ArchiveEntry[] = [];
  for (const part of parts.filter(({ name }) => !isDescriptivePart(name)))
    kept.push({ name: part.name, bytes: await cleanedPart(part) });
  return kept;
}

function withoutSvgMetadata(svg: Buffer): Buffer {
  return Buffer.from(
    svg
      .toString()
      .replace(/<metadata\b.*?<\/metadata>|<!--.*?-->|\ssodipodi:docname="[^"]*"/gs, ''),
  );
}

/** The names of an archive's files and folders say as much as the archive's own. */
async function cleanedFiles(files: ArchiveEntry[], allowance: Allowance): Promise<ArchiveEntry[]> {
  const kept: ArchiveEntry[] = [];
  for (const { name, bytes } of files) {
    if (/^__MACOSX\/|(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini)$/.test(name)) continue;
    const extension = posix.extname(name).toLowerCase();
    const isText = extension === '.txt' || extension === '.csv';
    kept.push({
      name: `documento-${kept.length + 1}${extension}`,
      bytes: isText ? bytes : await cleaned(bytes, allowance),
    });
  }
  return kept;
}
