import { expect } from '@jest/globals';
import type supertest from 'supertest';

export type Agent = ReturnType<typeof supertest.agent>;
export type Person = Agent & { id: number; username: string; email: string };

type Reply = PromiseLike<{ status: number; body: any }> | { status: number; body: any };

/** The body of a request that must succeed. */
export async function bodyOf(reply: Reply): Promise<any> {
  const { status, body } = await reply;
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** Checks a refusal and its shape, and returns its body. */
export async function expectRefusal(reply: Reply, statusCode: number, code: string): Promise<any> {
  const { status, body } = await reply;
  expect({ status, ...body, fields: undefined }).toEqual({
    status: statusCode,
    statusCode,
    code,
    message: expect.stringMatching(/\S/),
  });
  return body;
}

/** The ids in a paged list. */
export async function idsOf(reply: Reply): Promise<number[]> {
  return (await bodyOf(reply)).items.map(({ id }) => id);
}
