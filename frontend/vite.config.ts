import fs from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import react from '@vitejs/plugin-react';
import subsetFont from 'subset-font';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import manifest from './package.json' with { type: 'json' };

const BACKEND = `http://127.0.0.1:${process.env.PORT ?? 3000}`;
const PDFJS = manifest.dependencies['pdfjs-dist'];
const CODECS = { br: promisify(zlib.brotliCompress), gz: promisify(zlib.gzip) };

/** Once and at the best ratio, instead of at each request. */
const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir = '' }, bundle) {
    const files = Object.keys(bundle).filter((name) => /\.(m?js|css)$/.test(name));
    await Promise.all(
      files.map(async (name) => {
        const file = path.join(dir, name);
        const bytes = await fs.readFile(file);
        for (const [extension, compress] of Object.entries(CODECS))
          await fs.writeFile(`${file}.${extension}`, await compress(bytes));
      }),
    );
  },
};

/** The weights of `base.css`, and the features that a browser applies by itself or the styles ask for. */
const FONT_IN_USE = {
  variationAxes: { wght: { min: 400, max: 700, default: 400 } },
  keepFeatures: ['calt', 'ccmp', 'kern', 'liga', 'locl', 'mark', 'mkmk', 'rvrn', 'tnum'],
};

/** The font is a fifth of the login page. It keeps every letter and sign. */
const trimFont: Plugin = {
  name: 'trim-font',
  async generateBundle(_options, bundle) {
    const everySign = String.fromCharCode(...Array(0x2400).keys(), 0xfeff, 0xfffd);
    for (const file of Object.values(bundle))
      if (file.type === 'asset' && /public-sans-latin-wght.*\.woff2$/.test(file.fileName))
        file.source = await subsetFont(Buffer.from(file.source), everySign, FONT_IN_USE);
  },
};

/**
 * Left alone, the application form comes in 68 files, and a browser asks for only six at a time. Each
 * group takes what its modules import and no earlier group has taken. So the pages that need no
 * sign-in go first, which keeps Ant Design out of them.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'] },
  {
    name: 'open',
    test: /\/((auth|verification|accessibility)\/.*|endorsement-link)\.page\.tsx$/,
    entriesAware: true,
  },
  { name: 'shell', test: /\/layout\/shell\.tsx$/ },
  {
    name: 'form',
    test: /\/edit-project\.page\.tsx$/,
    entriesAware: true,
    entriesAwareMergeThreshold: 40_000,
  },
];

/** A group's file would be named after every page that uses it, as in `form~chat~users`. */
const shortName = (name: string): string => name.replace(/~.*/, '');

export default defineConfig({
  plugins: [react(), trimFont, precompress],
  // The content security policy allows no data: URL for fonts.
  build: {
    assetsInlineLimit: 0,
    // Every browser that the build targets preloads modules by itself.
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      output: {
        codeSplitting: { groups: CHUNKS },
        chunkFileNames: ({ name }) => `assets/${shortName(name)}-[hash].js`,
        // pdf.js asks for its decoders and fonts by name, so their folder carries the version instead.
        assetFileNames: ({ names: [name = ''] }) =>
          /\.(wasm|pfb)$/.test(name)
            ? `assets/pdfjs-${PDFJS}/[name][extname]`
            : `assets/${shortName(path.parse(name).name)}-[hash][extname]`,
      },
    },
  },
  server: { proxy: { '/api': BACKEND, '/publico': BACKEND } },
});
