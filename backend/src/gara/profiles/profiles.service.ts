import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { AssistantProfile } from '#model/gara/assistant-profile.entity';
import type { Actor } from '#platform/access/actor';
import { conflict, found } from '#platform/http/api-error';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import type { AssistantProfileDto, AssistantProfileInputDto } from './profile.dto.js';

const LOCKED = { mode: 'pessimistic_write' } as const;

@Injectable()
export class ProfilesService {
  constructor(
    private readonly db: EntityManager,
    private readonly audit: AuditService,
  ) {}

  async list(): Promise<AssistantProfileDto[]> {
    return (await this.db.find(AssistantProfile, { order: { id: 'ASC' } })).map(toDto);
  }

  async get(id: number): Promise<AssistantProfile> {
    return found(await this.db.findOneBy(AssistantProfile, { id }), 'el perfil');
  }

  create(actor: Actor, input: AssistantProfileInputDto): Promise<AssistantProfileDto> {
    return this.db.transaction(async (tx) => {
      const profile = await tx.save(AssistantProfile, { ...input, type: 'tematico' });
      await this.audit.record(tx, actor, 'assistant-profile.create', subjectOf(profile));
      return toDto(profile);
    });
  }

  update(
    actor: Actor,
    id: number,
    input: AssistantProfileInputDto,
    seen?: Seen,
  ): Promise<AssistantProfileDto> {
    return this.db.transaction(async (tx) => {
      const profile = await tx.save(Object.assign(await lockProfile(tx, id, seen), input));
      await this.audit.record(tx, actor, 'assistant-profile.update', subjectOf(profile));
      return toDto(profile);
    });
  }

  /** Everybody's conversations with it go too. */
  delete(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      const profile = await lockProfile(tx, id, seen);
      if (profile.type !== 'tematico')
        throw conflict('profile_in_use', 'El portal necesita este perfil: solo se puede editar.');
      await tx.delete(AssistantProfile, id);
      await this.audit.record(tx, actor, 'assistant-profile.delete', subjectOf(profile));
    });
  }
}

async function lockProfile(tx: EntityManager, id: number, seen: Seen): Promise<AssistantProfile> {
  const profile = found(
    await tx.findOne(AssistantProfile, { where: { id }, lock: LOCKED }),
    'el perfil',
  );
  requireSeen(seen, toDto(profile).stamp, 'El perfil');
  return profile;
}

function subjectOf({ id, name }: AssistantProfile): { subjectId: number; note: string } {
  return { subjectId: id, note: name };
}

function toDto({
  id,
  type,
  name,
  description,
  instructions,
}: AssistantProfile): AssistantProfileDto {
  const shown = { id, type, name, description, instructions };
  return { ...shown, stamp: stampOf(shown) };
}
