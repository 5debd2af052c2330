import { createRequire } from 'node:module';
import sharp from 'sharp';

const FONT = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf');

/** An invented emblem beside an invented name, as a PNG. */
export async function sampleLogo(name: string, color: string): Promise<Buffer> {
  const emblem = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="160">
    <circle cx="80" cy="80" r="76" fill="${color}"/>
    <path d="M22 112 62 52l22 32 16-20 38 48z" fill="#fff"/>
  </svg>`;
  const text = `<span foreground="${color}">${name}</span>`;
  return sharp(Buffer.from(emblem))
    .composite([
      {
        input: {
          text: {
            text,
            fontfile: FONT,
            font: 'DejaVu Sans Bold',
            width: 460,
            height: 110,
            rgba: true,
          },
        },
        left: 176,
        top: 25,
      },
    ])
    .png()
    .toBuffer();
}
