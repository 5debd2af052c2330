import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { SESSION_SCHEME, TOKEN_SCHEME } from '#platform/access/access.decorators';
import { PUBLIC_ROOT, ROBOTS_PATH } from '#platform/public-paths';
import { ErrorDto } from './common.dto.js';
import { completeOperations, REFUSALS, TAGS } from './openapi-operations.js';

export const API_PREFIX = 'api';
export const SESSION_COOKIE = 'red-fp.sid';

const DESCRIPTION =
  'Ids are integers, money is in cents, instants are ISO 8601 and days are YYYY-MM-DD. ' +
  'Make a token in the portal, under your name and «Tokens de API», and give it to Authorize; ' +
  'or sign in with POST /api/login. The header X-Active-Role limits a session to one of the ' +
  "user's roles. Each operation lists the roles that may call it, also in x-roles.";

/** Every route is under /api but the public pages and feeds. */
export function prefixApi(app: INestApplication): void {
  app.setGlobalPrefix(API_PREFIX, { exclude: [PUBLIC_ROOT, `${PUBLIC_ROOT}/*rest`, ROBOTS_PATH] });
}

export function buildOpenApi(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Red de Innovación FP')
    .setDescription(DESCRIPTION)
    .setVersion('1')
    .addServer('/')
    .addSecurity(TOKEN_SCHEME, { type: 'http', scheme: 'bearer' })
    .addCookieAuth(
      SESSION_COOKIE,
      { type: 'apiKey', description: `Under https its name is __Host-${SESSION_COOKIE}.` },
      SESSION_SCHEME,
    );
  for (const [name, description] of Object.entries(TAGS)) base.addTag(name, description);
  const document = SwaggerModule.createDocument(app, base.build(), {
    extraModels: [ErrorDto],
    operationIdFactory: (_controller, method) => method,
  });
  completeOperations(document);
  typeNullableEnums(document);
  // Operations are public unless they say otherwise.
  return { ...document, security: [], components: { ...document.components, responses: REFUSALS } };
}

/** `nullable` counts only beside a `type`, which Nest leaves out of a reference to an enumeration. */
function typeNullableEnums({ components }: OpenAPIObject): void {
  for (const schema of Object.values(components?.schemas ?? {})) {
    for (const property of Object.values('properties' in schema ? (schema.properties ?? {}) : {})) {
      if ('nullable' in property) property.type ??= 'string';
    }
  }
}

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup(`${API_PREFIX}/docs`, app, () => buildOpenApi(app), {
    customSiteTitle: 'API · Red de Innovación FP',
    swaggerOptions: { validatorUrl: null, docExpansion: 'none', filter: true, deepLinking: true },
  });
}
