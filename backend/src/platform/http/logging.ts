import { randomUUID } from 'node:crypto';
import type { LoggerService } from '@nestjs/common';
import type { RequestHandler } from 'express';
import { pino, type Logger } from 'pino';
import { pinoHttp } from 'pino-http';
import type { Config } from '../config/config.js';

// Only these parts are logged: a failed query carries its parameters, and a URL may hold a token.
const serializers = {
  req: ({ id, method, url }: { id: string; method: string; url: string }) => ({
    id,
    method,
    path: url.split('?')[0],
  }),
  res: ({ statusCode }: { statusCode: number }) => ({ statusCode }),
  err: ({ message, stack }: Error) => ({ message, stack }),
};

export function createLogger(config: Config): Logger {
  return pino({ level: config.logLevel, serializers });
}

export function requestLogger(logger: Logger): RequestHandler {
  return pinoHttp({
    logger,
    serializers,
    genReqId: (_request, response) => {
      const id = randomUUID();
      response.setHeader('X-Request-Id', id);
      return id;
    },
  });
}

/** Sends Nest's own messages to the same JSON log. */
export function nestLogger(logger: Logger): LoggerService {
  return {
    log: (message: unknown) => logger.debug(message),
    warn: (message: unknown) => logger.warn(message),
    error: (message: unknown) => logger.error(message),
  };
}
