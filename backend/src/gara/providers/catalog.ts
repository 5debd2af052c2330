import type { AiProvider } from '#model/users/user-settings.entity';

export const PROVIDER_NAMES: Record<AiProvider, string> = {
  deepseek: 'DeepSeek',
  openai: 'OpenAI',
  gemini: 'Gemini',
};

/** Models retire often, so an administrador can name another. */
export const DEFAULT_MODELS: Record<AiProvider, string> = {
  deepseek: 'deepseek-flash',
  openai: 'gpt-6-luna',
  gemini: 'gemini-3.8-flash',
};

export const KEY_OWNERS = ['own', 'network'] as const;
export type KeyOwner = (typeof KEY_OWNERS)[number];

/** Whom to ask, and at whose expense. */
export interface Connection {
  provider: AiProvider;
  model: string;
  apiKey: string;
  keyOwner: KeyOwner;
}
