import sharp from 'sharp';

/** Twice as tall as it is shown. Null if it cannot be read. */
export default function smallLogo(bytes: Uint8Array): Promise<Uint8Array | null> {
  return sharp(bytes, { autoOrient: true })
    .resize({ width: 320, height: 64, fit: 'inside', withoutEnlargement: true })
    .webp()
    .toBuffer()
    .catch(() => null);
}
