import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { AiProvider } from '#model/users/user-settings.entity';
import type { Actor } from '#platform/access/actor';
import { AiClient } from './ai-client.js';
import { AiFailure, explain } from './ai-failure.js';
import { Allowance } from './allowance.service.js';
import { type KeyOwner, PROVIDER_NAMES } from './catalog.js';
import { Connections } from './connections.service.js';
import { providerSettings } from './provider-settings.service.js';
import type { AiStatusDto, ConnectionInUseDto, ConnectionTestDto } from './providers.dto.js';

export const NO_KEY = 'API no configurada';

/** Listing models works on a key with no credit, so the test asks for a few words. */
const GREETING = {
  system: 'Responde con una sola palabra.',
  messages: [{ role: 'user' as const, content: 'Hola' }],
  maxTokens: 16,
};

@Injectable()
export class ProviderStatus {
  constructor(
    private readonly db: EntityManager,
    private readonly connections: Connections,
    private readonly allowance: Allowance,
    private readonly client: AiClient,
  ) {}

  async of(actor: Actor): Promise<AiStatusDto> {
    const keys = await this.connections.all(actor);
    return {
      inUse: await this.inUse(actor),
      providers: (await providerSettings(this.db)).map(({ provider, enabled }) => ({
        ...{ provider, enabled, name: PROVIDER_NAMES[provider] },
        hasKey: keys.some((key) => key.provider === provider && key.keyOwner === 'own'),
      })),
    };
  }

  async inUse(actor: Actor): Promise<ConnectionInUseDto | null> {
    const connection = await this.connections.chosen(actor);
    if (!connection) return null;
    const { provider, model, keyOwner } = connection;
    const requestsLeft = keyOwner === 'network' ? await this.allowance.left(actor) : null;
    return { provider, name: PROVIDER_NAMES[provider], model, keyOwner, requestsLeft };
  }

  /** The network's key can be tried before its provider is switched on. */
  async test(actor: Actor, provider: AiProvider, keyOwner: KeyOwner): Promise<ConnectionTestDto> {
    const name = PROVIDER_NAMES[provider];
    const connection = (await this.connections.all(actor)).find(
      (key) => key.provider === provider && key.keyOwner === keyOwner,
    );
    if (!connection) return { ok: false, message: NO_KEY };
    if (!connection.enabled && keyOwner === 'own')
      return { ok: false, message: `Un administrador ha desactivado ${name} en este portal.` };
    try {
      await this.client.ask(connection, GREETING, () => undefined);
      return { ok: true, message: `${name} responde con el modelo «${connection.model}».` };
    } catch (error) {
      if (!(error instanceof AiFailure)) throw error;
      return { ok: false, message: explain(error, connection) };
    }
  }
}
