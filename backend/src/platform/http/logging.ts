import { randomUUID } from 'node:crypto';
import type { LoggerService } from '@nestjs/common';
import type { Request, RequestHandler } from 'express';
import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from '#platform/config/config';
import type { ApiError } from './api-error.js';

// Only these parts are logged: a failed query carries its parameters, and a URL may hold a token.
const serializers = {
  req: ({ res, method, originalUrl }: Request) => ({
    id: res?.get('X-Request-Id'),
    method,
    path: originalUrl.split('?')[0],
  }),
  err: ({ message, stack }: Error) => ({ message, stack }),
};

export function createLogger(config: Config, destination?: DestinationStream): Logger {
  return pino({ level: config.logLevel, serializers }, destination);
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

/** These only ask for the next step of signing in, as they do of everyone. */
const ROUTINE_REFUSALS = [
  'unauthenticated',
  'other_user',
  'totp_required',
  'recent_sign_in_required',
];

/** Whoever watches the logs for an attack needs wrong credentials, refused permissions and spent limits. */
export function logRefusal(logger: Logger, req: Request, { statusCode, code }: ApiError): void {
  if (![401, 403, 429].includes(statusCode) || ROUTINE_REFUSALS.includes(code)) return;
  const caller = { userId: req.user?.userId, tokenId: req.user?.token?.id, address: req.ip };
  logger.warn({ req, res: { statusCode }, code, ...caller }, 'request refused');
}

/** Sends Nest's own messages to the same JSON log. */
export function nestLogger(logger: Logger): LoggerService {
  return {
    log: (message: unknown) => logger.debug(message),
    warn: (message: unknown) => logger.warn(message),
    error: (message: unknown) => logger.error(message),
  };
}
