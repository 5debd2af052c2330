import type { ZodType } from 'zod';

/** Something that the model may look up. It takes no actor: whoever makes it has bound one. */
export interface AiTool<Input = never> {
  description: string;
  input: ZodType;
  run: (input: Input) => Promise<unknown>;
}

export interface AiRequest {
  system: string;
  messages: { role: 'user' | 'assistant'; content: string }[];
  maxTokens: number;
  tools?: Record<string, AiTool>;
  /** Asks for a JSON object. The caller still has to validate it. */
  json?: boolean;
  /** Ends the call early, with what has arrived. */
  signal?: AbortSignal;
  onText?: (text: string) => void;
  onToolResult?: (result: unknown) => void;
}

export interface AiAnswer {
  text: string;
  ending: 'complete' | 'length' | 'stopped';
}
