import { describe, expect, it, jest } from '@jest/globals';
import { Logger } from '@nestjs/common';
import { AiClient } from '#gara/providers/ai-client';
import { type Provider, PROVIDERS, SIGNATURE, type Step } from './support/ai-stand-in.js';
import { ask, historyOf, keyOf, useGaraPortal, userOf } from './support/gara.js';
import { bodyOf } from './support/http.js';

const portal = useGaraPortal();
const { ai } = portal;

const NAMES = { openai: 'OpenAI', deepseek: 'DeepSeek', gemini: 'Gemini' };
const refusal = (status: number, error: object, headers?: Step['headers']): Step => ({
  status,
  headers,
  body: { error: { message: 'Refused', ...error } },
});
const google = (code: number, status: string, more: object = {}) =>
  refusal(code, { code, status, ...more });
const BAD_KEY = { details: [{ reason: 'API_KEY_INVALID' }] };

/** Asks with a new user, and checks what holds for every reply. */
async function replyFrom(provider: Provider, ...steps: Step[]) {
  const person = await userOf(portal, provider);
  ai.will(...steps);
  const logged = [
    jest.spyOn(Logger.prototype, 'warn'),
    jest.spyOn(Logger.prototype, 'error'),
    jest.spyOn(console, 'error'),
    jest.spyOn(console, 'warn'),
  ];
  const { status, body } = await ask(person, 'Cómo presento un proyecto');
  const logs = logged.flatMap(({ mock }) => mock.calls.flat().map(String));
  jest.restoreAllMocks();
  const history = await historyOf(person);
  expect(status).toBe(200);
  expect(history).toEqual([
    expect.objectContaining({ role: 'user', content: 'Cómo presento un proyecto' }),
    body,
  ]);
  expect(JSON.stringify([history, logs])).not.toContain(keyOf(provider));
  return body;
}

describe('a request', () => {
  it.each([
    [
      'openai',
      'chat/completions',
      { model: 'gpt-6-luna', max_completion_tokens: 1500, reasoning_effort: 'none', store: false },
      ['max_tokens'],
    ],
    [
      'deepseek',
      'chat/completions',
      { model: 'deepseek-flash', max_tokens: 1500, thinking: { type: 'disabled' } },
      ['store'],
    ],
    [
      'gemini',
      'models/gemini-3.8-flash:streamGenerateContent?alt=sse',
      { generationConfig: { maxOutputTokens: 5596 } },
      ['store', 'metadata'],
    ],
  ] as const)(
    'to %s has its key, its cap and no sampling parameter',
    async (provider, path, sent, absent) => {
      const reply = await replyFrom(provider, { say: ['Pulsa ', '**Participar**.'] });
      expect(reply).toMatchObject({
        content: 'Pulsa **Participar**.',
        outcome: 'answered',
        providerName: NAMES[provider],
      });
      expect(ai.received).toMatchObject([{ provider, path, key: keyOf(provider), body: sent }]);
      const unwanted = [...absent, 'temperature', 'top_p', 'topP', 'topK', 'seed'].join('|');
      expect(JSON.stringify(ai.received[0].body)).not.toMatch(new RegExp(`"(${unwanted})":`));
    },
  );

  const askDirectly = (provider: Provider, model: string, request: object = {}) =>
    portal.app.get(AiClient).ask(
      { provider, model, apiKey: keyOf(provider), keyOwner: 'own' },
      {
        system: 'json',
        messages: [{ role: 'user', content: 'Hola' }],
        maxTokens: 100,
        ...request,
      },
      ({ text }) => text,
    );

  it.each([
    ['gpt-5.1', 'none', 100],
    ['gpt-5.4-mini-2026-03-17', 'none', 100],
    ['gpt-4.1', undefined, 100],
    ['ft:gpt-4o-mini:red::1', undefined, 100],
    ['gpt-5-mini', undefined, 16_100],
    ['gpt-5.1-codex', undefined, 16_100],
    ['gpt-6-astra', undefined, 16_100],
    ['o4-mini', undefined, 16_100],
    ['gpt-5.1-chat-latest', undefined, 4196],
    ['qwen3:8b', undefined, 4196],
  ])('to %s has the reasoning effort %s, and a cap of %d', async (model, effort, cap) => {
    ai.will({ say: ['Hola.'] });
    await askDirectly('openai', model);
    const { reasoning_effort, max_completion_tokens } = ai.received[0].body;
    expect([reasoning_effort, max_completion_tokens]).toEqual([effort, cap]);
  });

  it.each(PROVIDERS)(
    'to %s for JSON hears a preamble as it arrives, and not as silence',
    async (provider) => {
      ai.will({ say: ['Aquí tienes: '], end: 'stall' });
      const stop = new AbortController();
      const request = { json: true, signal: stop.signal, onText: () => stop.abort() };
      expect(await askDirectly(provider, 'modelo', request)).toBe('Aquí tienes:');
      expect(JSON.stringify(ai.received[0].body)).toMatch(/json_object|application\/json/);
    },
  );

  it("returns Gemini's thought signature with the tool's result", async () => {
    const reply = await replyFrom('gemini', { calls: [['mis_plazos', {}]] }, { say: ['Nada.'] });
    expect(reply.content).toBe('Nada.');
    expect(ai.received[1].body.contents[1].parts).toMatchObject([
      { functionCall: { name: 'mis_plazos' }, thoughtSignature: SIGNATURE },
    ]);
    expect(ai.toolResults()).toEqual(['{"total":0,"tareas":[]}']);
  });

  it('does not follow a redirect with the key', async () => {
    const location = `${ai.environment.OPENAI_BASE_URL}/elsewhere`;
    const reply = await replyFrom('gemini', { status: 307, headers: { location } });
    expect(reply.content).toContain('no puede conectar con Gemini');
    expect(ai.received.map(({ provider }) => provider)).not.toContain('openai');
  });
});

describe('a refusal that would only be repeated', () => {
  const echo = (provider: string) => ({
    message: `Incorrect API key provided: ${keyOf(provider)}`,
  });
  it.each<[Provider, string, Step]>([
    ['openai', 'no acepta tu clave', refusal(401, echo('openai'))],
    ['deepseek', 'no acepta tu clave', refusal(401, echo('deepseek'))],
    ['gemini', 'no acepta tu clave', google(400, 'INVALID_ARGUMENT', BAD_KEY)],
    ['gemini', 'no acepta tu clave', { status: 400, body: [{ error: { code: 400, ...BAD_KEY } }] }],
    ['gemini', 'no acepta tu clave', google(403, 'PERMISSION_DENIED', echo('gemini'))],
    ['openai', 'no tiene saldo', refusal(429, { code: 'insufficient_quota' })],
    [
      'openai',
      'no tiene saldo',
      { events: [{ error: { message: 'No', code: 'insufficient_quota' } }], end: 'none' },
    ],
    ['deepseek', 'no tiene saldo', refusal(402, {})],
    ['gemini', 'no tiene saldo', google(402, 'RESOURCE_EXHAUSTED')],
    ['openai', 'demasiado largo', refusal(400, { code: 'context_length_exceeded' })],
    [
      'deepseek',
      'demasiado largo',
      refusal(400, { message: "This model's maximum context length is 131072 tokens." }),
    ],
    [
      'gemini',
      'demasiado largo',
      google(400, 'INVALID_ARGUMENT', {
        message: 'The input token count (9) exceeds the maximum number of tokens allowed (8).',
      }),
    ],
    ['openai', 'filtro de contenido', { say: ['Lo que se bloquea'], end: 'filter' }],
    ['deepseek', 'filtro de contenido', refusal(400, { message: 'Content Exists Risk' })],
    ['gemini', 'filtro de contenido', { end: 'filter' }],
    [
      'gemini',
      'filtro de contenido',
      { events: [{ promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } }], end: 'none' },
    ],
    ['openai', 'no ofrece el modelo «gpt-6-luna»', refusal(404, { code: 'model_not_found' })],
    ['openai', 'mañana', refusal(429, { message: 'Rate limit reached on requests per day (RPD)' })],
    ['openai', 'no ofrece el modelo', refusal(403, { code: 'model_not_found' })],
    [
      'openai',
      'demasiado largo',
      refusal(429, {
        code: 'rate_limit_exceeded',
        message: 'Request too large for gpt-6-luna on tokens per min (TPM)',
      }),
    ],
    [
      'gemini',
      'no tiene saldo',
      google(429, 'RESOURCE_EXHAUSTED', { message: 'Your prepayment credits are depleted.' }),
    ],
    [
      'gemini',
      'mañana',
      google(429, 'RESOURCE_EXHAUSTED', {
        details: [
          { violations: [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel-FreeTier' }] },
          { retryDelay: '1s' },
        ],
      }),
    ],
    [
      'gemini',
      'no ofrece el modelo',
      google(429, 'RESOURCE_EXHAUSTED', {
        message: 'Quota exceeded for metric: requests, limit: 0, model: pro',
      }),
    ],
    ['deepseek', 'no ofrece el modelo', refusal(400, { message: 'Model Not Exist' })],
    ['openai', 'ha rechazado la petición', refusal(400, { message: 'Unsupported parameter' })],
    ['openai', 'en 30 segundos', refusal(429, {}, { 'retry-after': '30' })],
    ['openai', 'en 12 segundos', refusal(429, {}, { 'retry-after-ms': '12000' })],
    [
      'gemini',
      'en 3 minutos',
      google(429, 'RESOURCE_EXHAUSTED', { details: [{ retryDelay: '170s' }] }),
    ],
  ])('by %s says «%s», and still searches', async (provider, words, step) => {
    const { content, outcome } = await replyFrom(provider, step);
    expect([outcome, ai.received.length]).toEqual(['failed', 1]);
    expect(content).toContain(words);
    expect(content).toContain('/documentation?guia=presentador');
    expect(content).not.toContain('Lo que se bloquea');
  });
});

describe.each(PROVIDERS)('%s', (provider) => {
  const error = { error: { message: 'Overloaded', code: 503, status: 'UNAVAILABLE' } };
  it.each<[string, Step, string]>([
    ['429', refusal(429, {}, { 'retry-after-ms': '5' }), 'demasiadas peticiones'],
    ['500', refusal(500, {}), 'no está disponible'],
    ['503', refusal(503, {}), 'no está disponible'],
    ['an error inside a 200', { events: [error], end: 'none' }, 'no está disponible'],
    ['a stream that is not JSON', { events: ['<html>'], end: 'none' }, 'no está disponible'],
    ['a stream with no end', { end: 'none' }, 'se ha cortado'],
    ['an empty answer', { say: ['  '] }, 'respuesta vacía'],
  ])('is asked again after %s, three times at most', async (_name, step, words) => {
    expect(await replyFrom(provider, step, step, { say: ['Ya.'] })).toMatchObject({
      content: 'Ya.',
    });
    expect((await replyFrom(provider, step)).content).toContain(words);
    expect(ai.received).toHaveLength(3);
  });

  it.each(['none', 'drop'] as const)(
    'keeps what came before a cut (%s), and is not asked again',
    async (end) => {
      const { content, outcome } = await replyFrom(provider, { say: ['El plazo es'], end });
      expect(content).toMatch(/^El plazo es\n\n\*\*La respuesta de \w+ se ha cortado/);
      expect([outcome, ai.received.length]).toEqual(['failed', 1]);
    },
  );

  it('times out on missing content, however many comments it sends', async () => {
    portal.app.get(AiClient).patience.silenceMs = 400;
    expect((await replyFrom(provider, { end: 'stall' })).content).toContain('tarda demasiado');
    await Promise.all(ai.received.map(({ closed }) => closed));
  });

  it('says when an answer has reached its cap', async () => {
    const { content } = await replyFrom(provider, { say: ['Primero'], end: 'length' });
    expect(content).toMatch(/^Primero\n\n.*longitud máxima/);
  });

  it('cannot get the key, or a NUL, into a reply', async () => {
    const key = keyOf(provider);
    const say = ['Tu\0 clave: ', key.slice(0, 9), key.slice(9)];
    expect((await replyFrom(provider, { say })).content).toBe('Tu clave: …');
  });
});

it('makes a model that keeps calling tools answer', async () => {
  const calls: Step = { calls: [['mis_plazos', {}]] };
  const reply = await replyFrom('openai', ...Array(5).fill(calls), { say: ['Nada.'] });
  expect(reply.content).toBe('Nada.');
  expect(ai.received.map(({ body }) => body.tool_choice)).toEqual([
    ...Array(5).fill('auto'),
    'none',
  ]);
});

it('says so when it cannot connect', async () => {
  const { port } = ai;
  await ai.stop();
  const reply = await replyFrom('deepseek').finally(() => ai.start(port));
  expect(reply.content).toContain('El portal no puede conectar con DeepSeek');
});

it('tests a key by generating, and says what is wrong with it', async () => {
  const person = await userOf(portal, 'openai');
  const test = (provider: string) =>
    bodyOf(person.post('/api/gara/connection-test').send({ provider }));
  expect(await test('openai')).toEqual({
    ok: true,
    message: 'OpenAI responde con el modelo «gpt-6-luna».',
  });
  expect(ai.received).toMatchObject([
    { path: 'chat/completions', body: { max_completion_tokens: 16 } },
  ]);
  ai.will(refusal(429, { code: 'insufficient_quota' }));
  expect(await test('openai')).toEqual({
    ok: false,
    message: expect.stringContaining('no tiene saldo'),
  });
  expect(await test('gemini')).toEqual({ ok: false, message: 'API no configurada' });
});
