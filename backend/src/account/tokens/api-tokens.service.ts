import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { Confirmations } from '#auth/confirmations.service';
import { ApiToken } from '#model/users/api-token.entity';
import { hasPassword } from '#model/users/user.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { addMonths, endOfDay } from '#platform/clock/days';
import { conflict, found, invalidFields } from '#platform/http/api-error';
import { randomToken, sha256 } from '#platform/keys/digest';
import { LIMITS } from '#platform/limits';
import { PATHS } from '#platform/paths';
import { lockAccount } from '#users/account-changes';
import type { ApiTokenDto, CreateApiTokenDto, IssuedApiTokenDto } from './api-token.dto.js';

/** The prefix lets a secret scanner, or a person, recognise a token. */
const PREFIX = 'redfp_';

@Injectable()
export class ApiTokens {
  constructor(
    private readonly db: EntityManager,
    private readonly confirmations: Confirmations,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor): Promise<ApiTokenDto[]> {
    const tokens = await this.db.find(ApiToken, {
      where: { userId: actor.userId },
      order: { id: 'DESC' },
    });
    return tokens.map((token) => this.toDto(actor, token));
  }

  /** It asks for the password, since a token outlives the session that makes it. */
  async create(actor: Actor, input: CreateApiTokenDto): Promise<IssuedApiTokenDto> {
    const { userId, at } = actor;
    const { name, role, readOnly, expiresOn } = input;
    const today = this.clock.dayOf(this.clock.wallNow());
    if (!actor.roles.includes(role)) throw invalidFields({ role: 'No tienes activo ese rol.' });
    if (expiresOn < today || expiresOn > addMonths(this.clock.dayOf(at), 12))
      throw invalidFields({ expiresOn: 'Elige un día entre hoy y dentro de un año.' });
    await this.confirmations.requirePassword(actor, input.currentPassword);

    return this.db.transaction(async (tx) => {
      await lockAccount(tx, userId);
      if ((await tx.countBy(ApiToken, { userId })) >= LIMITS.apiTokens)
        throw conflict('too_many_tokens', `Ya tienes ${LIMITS.apiTokens} tokens: revoca alguno.`);
      const token = PREFIX + randomToken();
      const stored = await tx.save(ApiToken, {
        ...{ userId, name, role, readOnly, createdAt: at, lastUsedAt: null },
        tokenHash: sha256(token),
        expiresAt: endOfDay(expiresOn, this.clock.zone),
      });
      const subject = { subjectId: stored.id, note: name, details: { role, readOnly, expiresOn } };
      await this.audit.record(tx, actor, 'token.create', subject);
      await this.notices.notify(tx, at, [userId], {
        title: 'Has creado un token de API',
        body: (await hasPassword(tx, userId))
          ? 'Si no has sido tú, cambia la contraseña: eso revoca todos tus tokens.'
          : 'Si no has sido tú, revócalo en «Tokens de API» y avisa a la coordinación.',
        path: PATHS.dashboard,
      });
      return { ...this.toDto(actor, stored), token };
    });
  }

  revoke(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      const { name } = found(
        await tx.findOneBy(ApiToken, { id, userId: actor.userId }),
        'el token',
      );
      await tx.delete(ApiToken, id);
      await this.audit.record(tx, actor, 'token.revoke', { subjectId: id, note: name });
    });
  }

  private toDto({ roles }: Actor, token: ApiToken): ApiTokenDto {
    const { id, name, role, readOnly, expiresAt, lastUsedAt } = token;
    const expired = expiresAt <= this.clock.wallNow() ? 'Caducado' : undefined;
    const fault = expired ?? (roles.includes(role) ? null : 'Ya no tienes ese rol');
    return { id, name, role, readOnly, expiresAt, lastUsedAt, fault };
  }
}
