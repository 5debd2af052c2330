import sharp from 'sharp';
import type { Picture } from '#platform/pdf/outline';

const FORMATS = ['png', 'jpeg', 'webp'];

/** A PNG on white, of a size that prints well and with no metadata. Null if it is not a picture that can be read. */
export default async function asLogo(bytes: Uint8Array): Promise<Omit<Picture, 'name'> | null> {
  try {
    const picture = sharp(bytes, { autoOrient: true });
    if (!FORMATS.includes((await picture.metadata()).format)) return null;
    const { data, info } = await picture
      .resize({ width: 1600, height: 240, fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#ffffff' })
      .png()
      .toBuffer({ resolveWithObject: true });
    return { png: data.toString('base64'), width: info.width, height: info.height };
  } catch {
    return null;
  }
}
