import sharp from 'sharp';

/** An SVG is left out: it is a document, which can load others. */
const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'tiff', 'heif'];
const QUALITIES = [80, 65, 50, 35, 20, 5];
const SHRINKING = [1, 0.8, 0.6, 0.4];

export interface WebPicture {
  full: Uint8Array;
  thumbnail: Uint8Array;
}

/**
 * Two WebP copies with no metadata, light enough for a page of them to stay under 140 kB. Null if it
 * is not a picture that can be read.
 */
export default async function forTheWeb(bytes: Uint8Array): Promise<WebPicture | null> {
  try {
    const upload = sharp(bytes, { autoOrient: true });
    if (!FORMATS.includes((await upload.metadata()).format)) return null;
    const { data, info } = await upload
      .resize({ width: 1120, height: 840, fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#ffffff' })
      .toColourspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true });

    const within = async (mostBytes: number, width: number, height?: number): Promise<Buffer> => {
      let copy = data;
      for (const scale of SHRINKING)
        // A smaller picture looks better than one at the lowest qualities, so those come last.
        for (const quality of scale === SHRINKING.at(-1) ? QUALITIES : QUALITIES.slice(0, -2)) {
          copy = await sharp(data, { raw: info })
            .resize(Math.ceil(width * scale), height && Math.ceil(height * scale))
            .webp({ quality })
            .toBuffer();
          if (copy.length <= mostBytes) return copy;
        }
      return copy;
    };
    return { full: await within(60_000, info.width), thumbnail: await within(10_000, 480, 300) };
  } catch {
    return null;
  }
}
