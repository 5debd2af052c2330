import { createDeepSeek } from '@ai-sdk/deepseek';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import type { streamText } from 'ai';
import type { Connection } from './catalog.js';

type ModelSettings = Pick<
  Parameters<typeof streamText>[0],
  'model' | 'maxOutputTokens' | 'providerOptions'
>;

/** Gemini counts its thinking against the cap, and cannot be told not to think. */
const THINKING_TOKENS = 4096;

/** A redirect would carry the key to another host. With `error`, Node 20 can lose the abort signal. */
const directly: typeof fetch = (url, init) => fetch(url, { ...init, redirect: 'manual' });

/** No sampling parameter is sent: some models refuse them. */
export function modelFor(
  { provider, model, apiKey }: Connection,
  baseURL: string,
  maxTokens: number,
): ModelSettings {
  const settings = { apiKey, baseURL, fetch: directly };
  switch (provider) {
    case 'openai':
      return {
        // Chat Completions, which is also what a local compatible server speaks.
        model: createOpenAI(settings).chat(model),
        providerOptions: {
          openai: { maxCompletionTokens: maxTokens, reasoningEffort: 'none', store: false },
        },
      };
    case 'deepseek':
      return {
        model: createDeepSeek(settings)(model),
        maxOutputTokens: maxTokens,
        providerOptions: { deepseek: { thinking: { type: 'disabled' } } },
      };
    case 'gemini':
      return {
        model: createGoogleGenerativeAI(settings)(model),
        maxOutputTokens: maxTokens + THINKING_TOKENS,
      };
  }
}
