import type { Request, RequestHandler } from 'express';
import helmet from 'helmet';
import type { Config } from '#platform/config/config';
import { forbidden } from './api-error.js';

export function securityHeaders(config: Config): RequestHandler {
  const https = config.publicUrl.startsWith('https:');
  return helmet({
    contentSecurityPolicy: {
      directives: {
        baseUri: ["'none'"],
        fontSrc: ["'self'"],
        // Ant Design writes its styles at run time. Scripts get no such allowance.
        styleSrc: ["'self'", "'unsafe-inline'"],
        // Over plain http on a LAN, upgrading would leave a blank page.
        upgradeInsecureRequests: https ? [] : null,
      },
    },
    strictTransportSecurity: https,
  });
}

export const noStore: RequestHandler = (_request, response, next) => {
  response.setHeader('Cache-Control', 'no-store');
  next();
};

/** With the cookie's SameSite, this stands in for a CSRF token. */
export function refuseCrossSiteWrites(config: Config): RequestHandler {
  return (request, _response, next) => {
    const reads = ['GET', 'HEAD', 'OPTIONS'].includes(request.method);
    if (reads || isSameOrigin(request, config.publicUrl)) return next();
    next(forbidden('cross_site', 'La petición procede de otro sitio web y se ha rechazado.'));
  };
}

function isSameOrigin(request: Request, publicUrl: string): boolean {
  const site = request.get('Sec-Fetch-Site');
  if (site) return site === 'same-origin' || site === 'none';
  // Over plain http browsers send only Origin; programs send neither header.
  const origin = request.get('Origin');
  if (origin === undefined || origin === publicUrl) return true;
  return URL.canParse(origin) && new URL(origin).host === request.get('Host');
}
