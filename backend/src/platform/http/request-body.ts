import express, { type RequestHandler } from 'express';
import { inMegabytes, LIMITS } from '#platform/limits';
import { ApiError, badRequest } from './api-error.js';

// PostgreSQL stores neither a NUL nor half a surrogate pair.
export const UNSTORABLE = /[\0\p{Surrogate}]/u;
const RESERVED_KEYS = ['__proto__', 'constructor', 'prototype'];

const parseJson = express.json({ limit: LIMITS.jsonBytes });

/** Parses a JSON body, and refuses a body or a query that could not be stored. */
export const readRequestBody: RequestHandler = (request, response, next) => {
  parseJson(request, response, (error?: { status?: number }) => {
    if (error) return next(unreadable(error.status));
    if (Array.isArray(request.body)) {
      return next(badRequest('invalid_json', 'El cuerpo de la petición debe ser un objeto JSON.'));
    }
    next(unstorable(request.body) ?? unstorable(request.query));
  });
};

function unreadable(status: number | undefined): ApiError {
  if (status !== 413) {
    return badRequest('invalid_json', 'El cuerpo de la petición no es un JSON válido.');
  }
  return new ApiError(413, 'too_large', `Los datos superan ${inMegabytes(LIMITS.jsonBytes)}.`);
}

export function unstorable(value: unknown, name = '', depth = 1): ApiError | undefined {
  if (typeof value === 'string') {
    if (!UNSTORABLE.test(value)) return undefined;
    return badRequest(
      'invalid_character',
      `«${name}» contiene un carácter que no se puede guardar.`,
    );
  }
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth > LIMITS.jsonDepth) {
    return badRequest(
      'too_deep',
      `Los datos superan los ${LIMITS.jsonDepth} niveles de anidación.`,
    );
  }
  for (const [key, item] of Object.entries(value)) {
    if (RESERVED_KEYS.includes(key) || UNSTORABLE.test(key)) {
      return badRequest('invalid_key', 'Los datos contienen un nombre de campo no admitido.');
    }
    const error = unstorable(item, Array.isArray(value) ? name : key, depth + 1);
    if (error) return error;
  }
  return undefined;
}
