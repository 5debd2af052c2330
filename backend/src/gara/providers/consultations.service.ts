import { Injectable } from '@nestjs/common';
import type { AiProvider } from '#model/users/user-settings.entity';
import type { Actor } from '#platform/access/actor';
import { ApiError, conflict } from '#platform/http/api-error';
import { AiClient } from './ai-client.js';
import { AiFailure, explain } from './ai-failure.js';
import type { AiAnswer, AiRequest } from './ai-request.js';
import { Allowance, ALLOWANCE_SPENT } from './allowance.service.js';
import { PROVIDER_NAMES } from './catalog.js';
import { Connections } from './connections.service.js';
import { NO_KEY, ProviderStatus } from './provider-status.service.js';
import { ConnectionInUseDto } from './providers.dto.js';

const NEEDS_KEY = `${NO_KEY}. Añade una clave en Editar Perfil, o pide una para la red a un administrador.`;

/** Sends a user's document to a model, once they have been shown which provider gets it. */
@Injectable()
export class Consultations {
  constructor(
    private readonly connections: Connections,
    private readonly status: ProviderStatus,
    private readonly allowance: Allowance,
    private readonly client: AiClient,
  ) {}

  /** Who would get it, and why it cannot be sent. */
  async prospect(
    actor: Actor,
  ): Promise<{ recipient: ConnectionInUseDto | null; obstacle: string | null }> {
    const recipient = await this.status.inUse(actor);
    if (!recipient) return { recipient, obstacle: NEEDS_KEY };
    return { recipient, obstacle: recipient.requestsLeft === 0 ? ALLOWANCE_SPENT : null };
  }

  /** `agreed` is the provider that the user was shown. The text goes to no other. */
  async ask<Result>(
    actor: Actor,
    agreed: AiProvider,
    request: AiRequest,
    read: (answer: AiAnswer) => Result,
  ): Promise<Result> {
    const connection = await this.connections.chosen(actor);
    if (!connection) throw conflict('ai_not_configured', NEEDS_KEY);
    if (connection.provider !== agreed) {
      const message = `Ahora el texto iría a ${PROVIDER_NAMES[connection.provider]}. No se ha enviado nada.`;
      throw conflict('provider_changed', message);
    }
    if (!(await this.allowance.spend(actor, connection)))
      throw new ApiError(429, 'allowance_spent', ALLOWANCE_SPENT);
    try {
      return await this.client.ask(connection, request, read);
    } catch (error) {
      if (!(error instanceof AiFailure)) throw error;
      await this.allowance.refund(actor, connection, error);
      // Not the provider's own status: a browser reads 401 as signed out, and 503 as maintenance.
      throw new ApiError(424, `ai_${error.kind}`, explain(error, connection));
    }
  }
}
