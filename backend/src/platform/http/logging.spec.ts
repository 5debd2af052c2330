import { expect, it } from '@jest/globals';
import type { ArgumentsHost } from '@nestjs/common';
import express from 'express';
import supertest from 'supertest';
import { loadConfig } from '#platform/config/config';
import { ApiError } from './api-error.js';
import { ErrorFilter } from './error.filter.js';
import { createLogger } from './logging.js';

/** What a portal with the default settings logs when it refuses a token's request so. */
async function logOf(statusCode: number, code: string): Promise<unknown[]> {
  const lines: unknown[] = [];
  const filter = new ErrorFilter(
    createLogger(loadConfig({}, false), { write: (line) => lines.push(JSON.parse(line)) }),
  );
  const app = express().use((request, response) => {
    request.user = { userId: 7, token: { id: 3 } } as Express.User;
    const http = { getRequest: () => request, getResponse: () => response };
    filter.catch(new ApiError(statusCode, code, 'No.'), {
      switchToHttp: () => http,
    } as ArgumentsHost);
  });
  await supertest(app).get('/api/users?token=secreto');
  return lines;
}

it.each([
  [401, 'invalid_credentials'],
  [403, 'forbidden'],
  [429, 'too_many_attempts'],
])('logs a %i %s by default, with its caller and without its query', async (statusCode, code) => {
  expect(await logOf(statusCode, code)).toEqual([
    expect.objectContaining({
      ...{ msg: 'request refused', code, res: { statusCode }, userId: 7, tokenId: 3 },
      req: { method: 'GET', path: '/api/users' },
      address: expect.stringContaining('127.0.0.1'),
    }),
  ]);
});

it.each([
  [400, 'invalid_input'],
  [401, 'unauthenticated'],
  [403, 'recent_sign_in_required'],
])('does not log a %i %s', async (statusCode, code) => {
  expect(await logOf(statusCode, code)).toEqual([]);
});
