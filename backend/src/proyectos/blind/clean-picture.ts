import sharp from 'sharp';

/** The same picture in the same format. Sharp writes no EXIF, XMP, IPTC or comment unless asked to. */
export async function cleanPicture(bytes: Buffer): Promise<Buffer> {
  // The orientation is in the EXIF, so it is applied before that goes.
  const picture = sharp(bytes, { animated: true, autoOrient: true });
  const { format } = await picture.metadata();
  // The only HEIF that sharp reads is AVIF, whose usual effort takes minutes for a photo.
  if (format === 'heif') return picture.avif({ quality: 75, effort: 0 }).toBuffer();
  // TIFF's default here is JPEG, which smudges a scanned text.
  if (format === 'tiff') return picture.tiff({ compression: 'deflate' }).toBuffer();
  const isLossy = format === 'jpeg' || format === 'webp';
  return picture.toFormat(format, isLossy ? { quality: 92 } : {}).toBuffer();
}

const START_OF_SCAN = 0xda;
const COMMENT = 0xfe;

/** APP0 is JFIF and APP14 tells how colours are stored. The other APPn segments only describe. */
const isMetadata = (marker: number): boolean =>
  marker === COMMENT || (marker >= 0xe1 && marker <= 0xef && marker !== 0xee);

/**
 * For a JPEG inside a document, which states its size and colours elsewhere: its pixels stay as
 * they are, and only the segments before them are sifted.
 */
export function withoutJpegMetadata(bytes: Buffer): Buffer {
  if (bytes.readUInt16BE(0) !== 0xffd8) throw new Error('Not a JPEG');
  const kept = [bytes.subarray(0, 2)];
  let at = 2;
  for (;;) {
    if (bytes[at] !== 0xff) throw new Error('A JPEG segment has no marker');
    const marker = bytes.readUInt8(at + 1);
    if (marker === START_OF_SCAN) break;
    const end = marker === 0xff ? at + 1 : at + 2 + bytes.readUInt16BE(at + 2);
    if (marker !== 0xff && !isMetadata(marker)) kept.push(bytes.subarray(at, end));
    at = end;
  }
  // Cameras append previews, with metadata of their own, after the end of the image.
  const end = bytes.indexOf(Buffer.from([0xff, 0xd9]), at);
  return Buffer.concat([...kept, bytes.subarray(at, end < 0 ? undefined : end + 2)]);
}
