import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import { AppModule } from './app.module.js';
import { Authenticator } from './auth/authenticator.service.js';
import { ProcessMetrics } from './metrics/process-metrics.js';
import { stampArrival } from './platform/http/arrival.js';
import { compressLongReplies } from './platform/http/compress.js';
import { ErrorFilter } from './platform/http/error.filter.js';
import { cleanJsonReplies } from './platform/http/json-replies.js';
import { createLogger, nestLogger, requestLogger } from './platform/http/logging.js';
import { API_PREFIX, prefixApi, serveOpenApi } from './platform/http/openapi.js';
import { readRequestBody } from './platform/http/request-body.js';
import { SectionedAdapter } from './platform/http/sectioned-adapter.js';
import { noStore, refuseCrossSiteWrites, securityHeaders } from './platform/http/security.js';
import { serveSpa } from './platform/http/spa.js';
import { validationPipe } from './platform/http/validation.js';
import type { Edges } from './platform/platform.module.js';
import { PUBLIC_ROOT } from './platform/public-paths.js';

/** The whole portal, ready to listen. Closing it closes the database's pool. */
export async function createApp(edges: Edges): Promise<NestExpressApplication> {
  const { config, clock } = edges;
  const logger = createLogger(config);
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.with(edges),
    new SectionedAdapter(),
    { logger: nestLogger(logger), bodyParser: false, abortOnError: false },
  );
  app.set('trust proxy', config.trustProxy);
  app.set('etag', false);
  cleanJsonReplies(app.getHttpAdapter().getInstance());
  app.use(app.get(ProcessMetrics).middleware);
  app.use(requestLogger(logger), securityHeaders(config), serveSpa());
  // Arrival is after the body, which a client could hold back, and before any wait for the database.
  app.use(noStore, refuseCrossSiteWrites(config), readRequestBody, stampArrival(clock));
  app.use(app.get(Authenticator).middleware);
  app.use([PUBLIC_ROOT, `/${API_PREFIX}/public`], compression());
  app.use(`/${API_PREFIX}`, compressLongReplies);
  prefixApi(app);
  app.useGlobalPipes(validationPipe());
  app.useGlobalFilters(new ErrorFilter(logger));
  serveOpenApi(app);
  return app.init();
}
