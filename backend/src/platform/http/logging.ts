import { randomUUID } from 'node:crypto';
import type { LoggerService } from '@nestjs/common';
import type { Request, RequestHandler } from 'express';
import { type Logger, pino } from 'pino';
import type { Config } from '#platform/config/config';

// Only these parts are logged: a failed query carries its parameters, and a URL may hold a token.
const serializers = {
  req: ({ res, method, originalUrl }: Request) => ({
    id: res?.get('X-Request-Id'),
    method,
    path: originalUrl.split('?')[0],
  }),
  err: ({ message, stack }: Error) => ({ message, stack }),
};

export function createLogger(config: Config): Logger {
  return pino({ level: config.logLevel, serializers });
}

export function requestLogger(logger: Logger): RequestHandler {
  const logsEach = logger.isLevelEnabled('info');
  return (req, response, next) => {
    response.setHeader('X-Request-Id', randomUUID());
    if (logsEach) {
      const start = Date.now();
      response.once('close', () => {
        const { statusCode, writableFinished } = response;
        const entry = { req, res: { statusCode }, responseTime: Date.now() - start };
        logger.info(entry, writableFinished ? 'request completed' : 'request aborted');
      });
    }
    next();
  };
}

/** Sends Nest's own messages to the same JSON log. */
export function nestLogger(logger: Logger): LoggerService {
  return {
    log: (message: unknown) => logger.debug(message),
    warn: (message: unknown) => logger.warn(message),
    error: (message: unknown) => logger.error(message),
  };
}
