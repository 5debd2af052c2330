import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, getSchemaPath, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { SESSION_SCHEME } from '../access/access.decorators.js';
import { ErrorDto } from './common.dto.js';

export const API_PREFIX = 'api';
export const SESSION_COOKIE = 'red-fp.sid';

const DESCRIPTION =
  'Ids are integers, money is in cents, instants are ISO 8601 and days are YYYY-MM-DD. ' +
  'Sign in with POST /api/login. The header X-Active-Role limits a request to one of the ' +
  "user's roles; each operation lists the roles that may call it in x-roles.";

export function buildOpenApi(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Red de Innovación FP')
    .setDescription(DESCRIPTION)
    .setVersion('1')
    .addCookieAuth(SESSION_COOKIE, { type: 'apiKey' }, SESSION_SCHEME)
    .build();
  const document = SwaggerModule.createDocument(app, base, {
    extraModels: [ErrorDto],
    operationIdFactory: (_controller, method) => method,
  });
  for (const item of Object.values(document.paths)) {
    for (const operation of [item.get, item.post, item.put, item.patch, item.delete]) {
      if (!operation) continue;
      operation.responses.default = {
        description: 'A refusal or a failure.',
        content: { 'application/json': { schema: { $ref: getSchemaPath(ErrorDto) } } },
      };
    }
  }
  return document;
}

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup(`${API_PREFIX}/docs`, app, () => buildOpenApi(app), {
    customSiteTitle: 'API · Red de Innovación FP',
    swaggerOptions: { validatorUrl: null },
  });
}
