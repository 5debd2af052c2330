import sharp from 'sharp';
import type { Bitmap } from './outline.js';

/** Across an A4 page, this is about 200 dots an inch. */
const LONGEST_SIDE = 1400;
const MOST_PNG_BYTES = 300_000;

/** A copy with no metadata that a PDF can embed. A diagram stays a sharp PNG, and a photo becomes a JPEG. Null if it cannot be read. */
export default async function bitmapOf(upload: Uint8Array): Promise<Bitmap | null> {
  try {
    const picture = sharp(upload, { autoOrient: true })
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#ffffff' })
      .toColourspace('srgb');
    const png =
      (await picture.metadata()).format !== 'jpeg' &&
      (await picture.clone().png().toBuffer({ resolveWithObject: true }));
    const { data, info } =
      png && png.data.length <= MOST_PNG_BYTES
        ? png
        : await picture.jpeg({ quality: 80 }).toBuffer({ resolveWithObject: true });
    return { bytes: data, width: info.width, height: info.height };
  } catch {
    return null;
  }
}
