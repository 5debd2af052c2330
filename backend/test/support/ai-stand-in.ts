// One loopback server that speaks each provider's wire format. The browser journeys use it too.
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';

export const PROVIDERS = ['openai', 'deepseek', 'gemini'] as const;
export type Provider = (typeof PROVIDERS)[number];

export interface Received {
  provider: Provider;
  path: string;
  key: string | undefined;
  body: any;
  /** Resolves when the connection ends, by either side. */
  closed: Promise<unknown>;
}

/** How one request is answered. */
export interface Step {
  /** An HTTP refusal. */
  status?: number;
  body?: unknown;
  headers?: Record<string, string>;
  /** The text, in pieces. */
  say?: string[];
  calls?: [name: string, input: object][];
  /** Sent as they are, after the text. */
  events?: unknown[];
  /** `none` closes with no finish reason, `drop` breaks the connection, `stall` sends only comments. */
  end?: 'stop' | 'length' | 'filter' | 'none' | 'drop' | 'stall';
}

export const SIGNATURE = 'c2lnbmF0dXJl';

function chatCompletionChunks({ say = [], calls = [], events = [], end = 'stop' }: Step) {
  const chunk = (delta: object, finish_reason: string | null = null) => ({
    id: 'c1',
    choices: [{ index: 0, delta, finish_reason }],
  });
  const finish = {
    stop: calls.length ? 'tool_calls' : 'stop',
    length: 'length',
    filter: 'content_filter',
  }[end];
  return [
    chunk({ role: 'assistant', content: '' }),
    ...say.map((content) => chunk({ content })),
    ...calls.flatMap(([name, input], index) => [
      chunk({
        tool_calls: [
          { index, id: `call_${index}`, type: 'function', function: { name, arguments: '' } },
        ],
      }),
      chunk({ tool_calls: [{ index, function: { arguments: JSON.stringify(input) } }] }),
    ]),
    ...events,
    ...(finish
      ? [
          chunk({}, finish),
          { choices: [], usage: { prompt_tokens: 9, completion_tokens: 3 } },
          '[DONE]',
        ]
      : []),
  ];
}

/** Its tool calls have no id or index, and finish with STOP. */
function geminiChunks({ say = [], calls = [], events = [], end = 'stop' }: Step) {
  const chunk = (part: object) => ({ candidates: [{ content: { role: 'model', parts: [part] } }] });
  const finishReason = { stop: 'STOP', length: 'MAX_TOKENS', filter: 'SAFETY' }[end];
  return [
    ...say.map((text) => chunk({ text })),
    ...calls.map(([name, args]) =>
      chunk({ functionCall: { name, args }, thoughtSignature: SIGNATURE }),
    ),
    ...events,
    ...(finishReason
      ? [{ candidates: [{ finishReason }] }, { usageMetadata: { promptTokenCount: 9 } }]
      : []),
  ];
}

export class AiStandIn {
  received: Received[] = [];
  private steps: Step[] = [];
  private readonly server = http.createServer((request, response) =>
    this.answer(request, response),
  );

  async start(port = 0): Promise<void> {
    await once(this.server.listen(port, '127.0.0.1'), 'listening');
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  get environment(): Record<string, string> {
    return Object.fromEntries(
      PROVIDERS.map((name) => [
        `${name.toUpperCase()}_BASE_URL`,
        `http://127.0.0.1:${this.port}/${name}`,
      ]),
    );
  }

  /** Forgets what it has received. Each step answers one request, and the last one all the rest. */
  will(...steps: Step[]): void {
    this.received = [];
    this.steps = steps;
  }

  /** What the tools returned, as of the last request. */
  toolResults(): string[] {
    const { messages = [], contents = [] } = this.received.at(-1)!.body;
    return [
      ...messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
      ...contents
        .flatMap(({ parts }) => parts)
        .filter(({ functionResponse }) => functionResponse)
        .map(({ functionResponse }) => JSON.stringify(functionResponse.response.content)),
    ];
  }

  private async answer(request: http.IncomingMessage, response: http.ServerResponse) {
    const [, provider, ...path] = request.url!.split('/') as [string, Provider];
    const { authorization, 'x-goog-api-key': googleKey } = request.headers;
    this.received.push({
      provider,
      path: path.join('/'),
      key: provider === 'gemini' ? (googleKey as string) : authorization?.replace('Bearer ', ''),
      body: JSON.parse(await readText(request)),
      closed: once(response, 'close'),
    });
    const step = (this.steps.length > 1 ? this.steps.shift() : this.steps[0]) ?? { say: ['Hola.'] };
    if (step.status) {
      response.writeHead(step.status, { 'Content-Type': 'application/json', ...step.headers });
      return response.end(JSON.stringify(step.body ?? { error: { message: 'Refused' } }));
    }
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(': keep-alive\n\n');
    for (const chunk of (provider === 'gemini' ? geminiChunks : chatCompletionChunks)(step))
      response.write(`data: ${typeof chunk === 'string' ? chunk : JSON.stringify(chunk)}\n\n`);
    if (step.end === 'drop') return response.socket!.end();
    if (step.end !== 'stall') return response.end();
    const comments = setInterval(() => response.write(': keep-alive\n\n'), 20);
    response.once('close', () => clearInterval(comments));
  }
}
