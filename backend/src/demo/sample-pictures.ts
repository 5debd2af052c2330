import { createRequire } from 'node:module';
import sharp from 'sharp';

const EMBLEMS = createRequire(import.meta.url).resolve(
  '@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf',
);

/** A drawn landscape with an emblem on its sun, as a JPEG. Each `turn` moves the sun and shifts the colours. */
export function samplePicture(emblem: string, hue: number, turn: number): Promise<Buffer> {
  const tone = (shift: number, light: number): string =>
    `hsl(${(hue + shift + turn * 28) % 360}, 58%, ${light}%)`;
  const sun = 330 + ((hue * 7 + turn * 130) % 300);
  const rise = hue % 70;
  const landscape = `<svg xmlns="http://www.w3.org/2000/svg" width="960" height="600">
    <linearGradient id="sky" x2="0" y2="1"><stop stop-color="${tone(0, 72)}"/><stop offset="1" stop-color="${tone(30, 90)}"/></linearGradient>
    <rect width="960" height="600" fill="url(#sky)"/>
    <path d="M0 430 ${120 + rise} 300l130 110 200-60 ${260 - rise} -120 250 190v180H0z" fill="${tone(10, 60)}"/>
    <circle cx="${sun}" cy="270" r="205" fill="#fff" opacity=".3"/><circle cx="${sun}" cy="270" r="170" fill="#fff"/>
    <path d="M0 ${500 - rise}q240-70 480 10t480-20v200H0z" fill="${tone(0, 42)}"/>
    <path d="M0 560q300-${40 + rise} 560-20t400-10v100H0z" fill="${tone(350, 26)}"/>
  </svg>`;
  const text = {
    text: `<span foreground="#0b2452">${emblem}</span>`,
    fontfile: EMBLEMS,
    font: 'Noto Emoji',
    width: 210,
    height: 210,
    rgba: true,
  };
  return sharp({ text })
    .resize(210, 210, { fit: 'contain', background: '#ffffff00' })
    .png()
    .toBuffer()
    .then((input) =>
      sharp(Buffer.from(landscape))
        .composite([{ input, left: sun - 105, top: 165 }])
        .jpeg({ quality: 92 })
        .toBuffer(),
    );
}
