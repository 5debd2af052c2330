import type { Request } from 'express';
import { PATHS } from '#platform/paths';
import { PUBLIC_ROOT } from '#platform/public-paths';
import type { ApiError } from './api-error.js';

/** A link to a file opens in a tab of its own, where nothing of the SPA is there to explain a refusal. */
export function isOpenedAsPage(request: Request): boolean {
  return request.method === 'GET' && request.accepts('json', 'html') === 'html';
}

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function errorPage({ statusCode, message }: ApiError, { originalUrl }: Request): string {
  const isPublic = [PUBLIC_ROOT, '/api/public/'].some((root) => originalUrl.startsWith(root));
  const [home, homeName] = isPublic
    ? [PUBLIC_ROOT, 'Ir a la portada']
    : [PATHS.dashboard, 'Ir al portal'];
  const advice = statusCode === 401 ? 'Entra en el portal y vuelve a abrir el enlace.' : '';
  return `<!doctype html>
<html lang="es">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>No se puede abrir</title>
<body style="margin: 0; font: 1rem/1.5 system-ui, sans-serif">
<main style="max-width: 34rem; margin: 15vh auto 0; padding: 0 1.25rem">
<h1 style="font-size: 1.5rem">No se puede abrir</h1>
<p>${escaped(message.replace(/\.?$/, '.'))} ${advice}</p>
<p><a href="${home}" target="_top">${homeName}</a></p>
</main>
</html>
`;
}
