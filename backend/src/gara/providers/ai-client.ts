import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger } from '@nestjs/common';
import { Config } from '#platform/config/config';
import { UNSTORABLE } from '#platform/http/request-body';
import { AiFailure } from './ai-failure.js';
import type { AiAnswer, AiRequest } from './ai-request.js';
import type { Connection } from './catalog.js';

const ATTEMPTS = 3;

/** The one way to the providers. Call it outside any transaction. */
@Injectable()
export class AiClient {
  /** The wait for a silent provider is under a minute, after which a proxy would give up on the portal. */
  readonly patience = { silenceMs: 45_000, firstWaitMs: 500, longestWaitMs: 8000 };

  constructor(private readonly config: Config) {}

  /**
   * Retries what may pass, unless the user has already seen some of the answer. `read` can refuse
   * an answer by throwing an `AiFailure`.
   */
  async ask<Result>(
    connection: Connection,
    request: AiRequest,
    read: (answer: AiAnswer) => Result,
  ): Promise<Result> {
    // Loaded on first use: the SDK is large, and many portals never call it.
    const { askOnce } = await import('./ask-once.js');
    const { silenceMs, firstWaitMs, longestWaitMs } = this.patience;
    const baseUrl = this.config.aiBaseUrls[connection.provider];
    const { signal, onText } = request;
    let shown = false;
    const show = (text: string): void => {
      shown ||= text.trim() !== '';
      onText?.(text.replaceAll(connection.apiKey, '…'));
    };

    for (let attempt = 1; !signal?.aborted; attempt += 1) {
      try {
        const { text, ending } = await askOnce(
          connection,
          { ...request, onText: onText && show },
          { baseUrl, silenceMs },
        );
        return read({ text: safeToKeep(text, connection), ending });
      } catch (error) {
        if (!(error instanceof AiFailure)) throw error;
        new Logger(AiClient.name).warn(`${connection.provider} failed: ${error.kind}`);
        const waitMs = error.waitMs ?? firstWaitMs * 3 ** (attempt - 1);
        if (!error.mayPass || shown || attempt === ATTEMPTS || waitMs > longestWaitMs) throw error;
        await sleep(waitMs, undefined, { signal }).catch(() => undefined);
      }
    }
    return read({ text: '', ending: 'stopped' });
  }
}

export function safeToKeep(text: string, { apiKey }: Connection): string {
  return text.replaceAll(apiKey, '…').split(UNSTORABLE).join('').trim();
}
