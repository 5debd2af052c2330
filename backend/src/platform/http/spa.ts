import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import express, { type Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { PUBLIC_ROOT, ROBOTS_PATH } from '#platform/public-paths';

const BUILD = fileURLToPath(new URL('../../../../frontend/dist', import.meta.url));

/** Serves the built SPA: its files, and its page for any path that is not the API's or the public side's. */
export function serveSpa(): Router {
  const router = express.Router();
  const page = path.join(BUILD, 'index.html');
  if (!fs.existsSync(page)) return router;
  const html = fs.readFileSync(page, 'utf8');

  router.use(['/api', PUBLIC_ROOT, ROBOTS_PATH], (_request, _response, next) => next('router'));
  // The decoders of scanned pages are WebAssembly, which only the worker that draws PDFs may run.
  router.get(/^\/assets\/pdf\.worker/, (_request, response, next) => {
    response.set(
      'Content-Security-Policy',
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
    );
    next();
  });
  router.use(
    '/assets',
    // The build has compressed them.
    expressStaticGzip(path.join(BUILD, 'assets'), {
      enableBrotli: true,
      orderPreference: ['br'],
      index: false,
      serveStatic: { immutable: true, maxAge: '1y' },
    }),
    (_request, response) => response.sendStatus(404),
  );
  router.use(express.static(BUILD, { index: false }));
  router.get(/.*/, (_request, response) => response.set('Cache-Control', 'no-cache').send(html));
  return router;
}
