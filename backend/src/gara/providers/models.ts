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

/** OpenAI counts reasoning against the cap too, and these models spend thousands of tokens on it. */
const REASONING_TOKENS = 16_000;

/** The general models from gpt-5.1 on. Their Codex, Pro and chat variants refuse `none`, as does most of gpt-6. */
const CAN_SKIP_REASONING = /^gpt-(5\.[1-9]\d*(?!\d|.*-(codex|pro|chat))|6-(sol|luna)|6\.1-terra)/;
const ALWAYS_REASONS = /^(o\d|gpt-([5-9]|\d\d)(?!.*-chat))/;
const NEVER_REASONS = /^(chat)?gpt-[34]/;

function openAiLimits(
  model: string,
  maxTokens: number,
): { maxCompletionTokens: number; reasoningEffort?: 'none' } {
  const name = model.replace(/^ft:/, '');
  if (CAN_SKIP_REASONING.test(name))
    return { maxCompletionTokens: maxTokens, reasoningEffort: 'none' };
  if (NEVER_REASONS.test(name)) return { maxCompletionTokens: maxTokens };
  // Any other name may be a local server's, whose small context would refuse a large cap.
  const room = ALWAYS_REASONS.test(name) ? REASONING_TOKENS : THINKING_TOKENS;
  return { maxCompletionTokens: maxTokens + room };
}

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
          openai: { ...openAiLimits(model, maxTokens), store: false },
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
