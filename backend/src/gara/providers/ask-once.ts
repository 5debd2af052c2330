import { APICallError, Output, stepCountIs, streamText, tool, type ToolSet } from 'ai';
import { AiFailure, failureFrom } from './ai-failure.js';
import type { AiAnswer, AiRequest } from './ai-request.js';
import type { Connection } from './catalog.js';
import { modelFor } from './models.js';

/** Calls to the model in one answer. The last is offered no tool, so that it has to reply. */
const MOST_STEPS = 6;

/** `Output.json()` holds the text back until it parses, so a model that begins with a greeting would seem silent. */
const JSON_AS_TEXT = { ...Output.text(), responseFormat: Output.json().responseFormat };

// The SDK would print them to the console, outside the log.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** Makes one attempt, with its tool calls. It fails only with an `AiFailure`. */
export async function askOnce(
  connection: Connection,
  request: AiRequest,
  { baseUrl, silenceMs }: { baseUrl: string; silenceMs: number },
): Promise<AiAnswer> {
  const { system, messages, maxTokens, json, signal, onText, onToolResult } = request;
  const call = new AbortController();
  const abort = (): void => call.abort();
  // Renewed by content and not by bytes: DeepSeek sends keep-alive comments for minutes.
  const silence = setTimeout(abort, silenceMs);
  signal?.addEventListener('abort', abort);
  let text = '';
  const write = (piece: string): void => {
    text += piece;
    onText?.(piece);
  };

  try {
    const { fullStream } = streamText({
      ...modelFor(connection, baseUrl, maxTokens),
      ...{ system, messages, tools: toolSetOf(request), output: json ? JSON_AS_TEXT : undefined },
      stopWhen: stepCountIs(MOST_STEPS),
      prepareStep: ({ stepNumber }) =>
        stepNumber === MOST_STEPS - 1 ? { toolChoice: 'none' } : {},
      // The SDK would retry a lack of balance too, and wait for minutes.
      maxRetries: 0,
      abortSignal: call.signal,
      onError: () => undefined,
    });
    for await (const part of fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type !== 'text-delta' || part.text) silence.refresh();
      if (part.type === 'text-delta' && part.text) write(part.text);
      if (part.type === 'tool-result') onToolResult?.(part.output);
      if (part.type === 'start-step' && /\S$/.test(text)) write('\n\n');
      if (part.type !== 'finish') continue;
      if (part.finishReason === 'content-filter') throw new AiFailure('blocked');
      if (part.finishReason === 'length') return { text, ending: 'length' };
      if (part.finishReason === 'stop' || part.finishReason === 'tool-calls')
        return { text, ending: 'complete' };
    }
    throw new AiFailure('cut');
  } catch (error) {
    if (signal?.aborted) return { text, ending: 'stopped' };
    throw call.signal.aborted ? new AiFailure('silent') : asFailure(error);
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener('abort', abort);
    abort();
  }
}

function toolSetOf({ tools }: AiRequest): ToolSet | undefined {
  return (
    tools &&
    Object.fromEntries(
      Object.entries(tools).map(([name, { description, input, run }]) => [
        name,
        tool({ description, inputSchema: input, execute: (given) => run(given as never) }),
      ]),
    )
  );
}

function asFailure(error: unknown): AiFailure {
  if (error instanceof AiFailure) return error;
  if (APICallError.isInstance(error)) {
    const { statusCode: status, responseBody: body, responseHeaders: headers } = error;
    if (status === undefined || (status >= 300 && status < 400))
      return new AiFailure('unreachable');
    return body === undefined && status < 300
      ? new AiFailure('cut')
      : failureFrom({ status, body: body ?? '', headers });
  }
  if (error instanceof TypeError)
    return new AiFailure(error.message === 'terminated' ? 'cut' : 'unreachable');
  // An error inside the stream comes as the provider wrote it, or quoted in a parsing error.
  return failureFrom({ body: error instanceof Error ? error.message : JSON.stringify(error) });
}
