import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { Logger } from 'pino';
import { brokenConstraint } from '#platform/database/queries';
import { errorCode } from '#platform/startup-error';
import {
  ApiError,
  badRequest,
  conflict,
  MaintenanceError,
  notFound,
  TooManyAttempts,
} from './api-error.js';
import type { ErrorDto } from './common.dto.js';
import { errorPage, isOpenedAsPage } from './error-page.js';
import { logRefusal } from './logging.js';

const OUTAGE_CODES = /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|57P0\d|08\w{3}|53300)$/;
// TypeORM releases a transaction's runner when its connection drops.
const OUTAGE_MESSAGES =
  /^(Connection terminated|Client has encountered a connection error|Client was closed|Query runner already released|timeout exceeded when trying to connect|connect E\w+ .*\.s\.PGSQL)/;
const DEADLOCK = '40P01';
const DISK_FULL_CODES = /^(ENOSPC|EDQUOT|53100)$/;

/** Gives every failure the one error shape, and keeps internals out of it. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(private readonly logger: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<Request>();
    const response = host.switchToHttp().getResponse<Response>();
    const refusal = asApiError(error);
    const { statusCode, code, message, fields } = refusal;
    const inMaintenance = error instanceof MaintenanceError;
    if (statusCode >= 500 && !inMaintenance)
      this.logger.error({ req: request, err: error }, 'request failed');
    logRefusal(this.logger, request, refusal);
    if (response.headersSent) {
      response.destroy();
      return;
    }
    const body: ErrorDto = { statusCode, code, message, fields };
    if (inMaintenance) body.status = 'maintenance';
    if (error instanceof TooManyAttempts)
      response.set('Retry-After', String(error.retryAfterSeconds));
    // A route may have let browsers keep its file before it found that it could not give it.
    response.status(statusCode).set('Cache-Control', 'no-store');
    if (isOpenedAsPage(request)) response.type('html').send(errorPage(refusal, request));
    else response.json(body);
  }
}

export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  const status = statusOf(error);
  if (status === 404) return notFound('lo que buscas');
  if (status >= 400 && status < 500) {
    return badRequest('bad_request', 'La petición está mal formada.');
  }
  if (brokenConstraint(error) === 'living_account')
    return conflict('account_deleted', 'Esa cuenta se acaba de eliminar.');
  const code = errorCode(error) ?? '';
  if (code === DEADLOCK)
    return conflict('busy', 'Otra persona estaba cambiando lo mismo. Inténtalo de nuevo.');
  if (DISK_FULL_CODES.test(code)) {
    return new ApiError(507, 'storage_full', 'El servidor se ha quedado sin espacio.');
  }
  if (OUTAGE_CODES.test(code) || (error instanceof Error && OUTAGE_MESSAGES.test(error.message))) {
    return new ApiError(503, 'unavailable', 'La base de datos no responde. Inténtalo de nuevo.');
  }
  return new ApiError(500, 'internal_error', 'Error interno');
}

function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return Number((error as { status?: unknown } | null)?.status);
}
