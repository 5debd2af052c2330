import { Injectable } from '@nestjs/common';
import { EntityManager, type SelectQueryBuilder } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { requireCenters } from '#model/master-records/references';
import { CODE_ROLES, RegistrationCode } from '#model/users/registration-code.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { endOfDay } from '#platform/clock/days';
import { Config } from '#platform/config/config';
import { pageOf, whereMatches } from '#platform/database/queries';
import { ApiError, found, invalidFields } from '#platform/http/api-error';
import type { SearchQueryDto } from '#platform/http/common.dto';
import { PATHS } from '#platform/paths';
import { Throttle } from '#users/throttle.service';
import { newTypedCode, typedCodeHash } from '#users/typed-code';
import { manages, requireManages } from '#users/user-management.rules';
import type {
  CodeOfferDto,
  CodePageDto,
  CodeStatus,
  CreateCodeDto,
  IssuedCodeDto,
} from './registration-code.dto.js';

@Injectable()
export class RegistrationCodes {
  constructor(
    private readonly db: EntityManager,
    private readonly throttle: Throttle,
    private readonly audit: AuditService,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  create(actor: Actor, { expiresOn, ...terms }: CreateCodeDto): Promise<IssuedCodeDto> {
    requireManages(actor, [terms.role]);
    const expiresAt = endOfDay(expiresOn, this.clock.zone);
    if (expiresAt < actor.at) throw invalidFields({ expiresOn: 'Ese día ya ha pasado.' });
    return this.db.transaction(async (tx) => {
      await requireCenters(tx, 'educationalCenterId', terms.educationalCenterId);
      const code = newTypedCode();
      const row = { ...terms, expiresAt, codeHash: typedCodeHash(code), createdById: actor.userId };
      const { id } = await tx.save(tx.create(RegistrationCode, row));
      await this.audit.record(tx, actor, 'code.create', {
        subjectId: id,
        note: terms.label,
        details: terms,
      });
      return { id, code, url: `${this.config.publicUrl}${PATHS.verifyCode(code)}` };
    });
  }

  async list(actor: Actor, filters: SearchQueryDto): Promise<CodePageDto> {
    const query = managedCodes(this.db, actor).orderBy('code.id', 'DESC');
    whereMatches(query, ['code.label', 'center.name', 'center.code'], filters.q);
    const { items, total } = await pageOf(query, filters);
    return {
      items: items.map((code) => {
        const { id, label, uses, maxUses, expiresAt } = code;
        return {
          id,
          label,
          uses,
          maxUses,
          expiresAt,
          ...offerOf(code),
          status: statusOf(code, actor.at),
        };
      }),
      total,
    };
  }

  revoke(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      const code = found(
        await managedCodes(tx, actor).andWhere('code.id = :id', { id }).getOne(),
        'el código',
      );
      if (code.revokedAt) return;
      await tx.update(RegistrationCode, id, { revokedAt: actor.at });
      await this.audit.record(tx, actor, 'code.revoke', { subjectId: id, note: code.label });
    });
  }

  /** Only wrong codes are throttled, so that one clumsy teacher cannot shut out their school. */
  async check(typed: string, address: string | undefined): Promise<CodeOfferDto> {
    const code = await this.db.findOne(RegistrationCode, {
      where: { codeHash: typedCodeHash(typed) },
      relations: { educationalCenter: true },
    });
    if (code && statusOf(code, this.clock.now()) === 'valid') return offerOf(code);
    await this.throttle.count(['code', address]);
    throw notValid();
  }

  /** Takes one of its uses. */
  async use(tx: EntityManager, typed: string): Promise<RegistrationCode> {
    const code = await tx.findOne(RegistrationCode, {
      where: { codeHash: typedCodeHash(typed) },
      lock: { mode: 'for_no_key_update' },
    });
    if (!code || statusOf(code, this.clock.now()) !== 'valid') throw notValid();
    await tx.increment(RegistrationCode, { id: code.id }, 'uses', 1);
    return code;
  }
}

function managedCodes(db: EntityManager, actor: Actor): SelectQueryBuilder<RegistrationCode> {
  return db
    .createQueryBuilder(RegistrationCode, 'code')
    .leftJoinAndSelect('code.educationalCenter', 'center')
    .where('code.role = ANY(:roles)', {
      roles: CODE_ROLES.filter((role) => manages(actor, [role])),
    });
}

function offerOf({ role, educationalCenter: center }: RegistrationCode): CodeOfferDto {
  return { role, center: center && { id: center.id, name: center.name } };
}

function statusOf(
  { revokedAt, uses, maxUses, expiresAt }: RegistrationCode,
  now: Date,
): CodeStatus {
  if (revokedAt) return 'revoked';
  if (uses >= maxUses) return 'used_up';
  return now > expiresAt ? 'expired' : 'valid';
}

function notValid(): ApiError {
  const message = 'El código no es válido, ha caducado o ya se ha agotado.';
  return new ApiError(404, 'invalid_code', message, { code: message });
}
