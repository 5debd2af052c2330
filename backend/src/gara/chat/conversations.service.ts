import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { AiRequest } from '#gara/providers/ai-request';
import { ANONYMISED_MEANWHILE, storeIfCurrent } from '#model/convocatorias/anonymisation-fence';
import { AssistantProfile } from '#model/gara/assistant-profile.entity';
import { ChatMessage } from '#model/gara/chat-message.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { brokenConstraint } from '#platform/database/queries';
import { conflict, found } from '#platform/http/api-error';
import { type ChatMessageDto, toMessageDto } from './chat.dto.js';

const MOST_SHOWN = 200;
const TURNS_RECALLED = 6;

export type Reply = Pick<ChatMessage, 'content' | 'outcome' | 'provider' | 'citations'>;

const DISCARDED: Reply = {
  content: ANONYMISED_MEANWHILE,
  outcome: 'failed',
  provider: null,
  citations: [],
};

/** Each user's messages with each profile. Nobody else reads them, in any role. */
@Injectable()
export class Conversations {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** The latest, oldest first. */
  async messages({ userId }: Actor, id: number | undefined): Promise<ChatMessageDto[]> {
    const profile = await this.db.findOneBy(AssistantProfile, id ? { id } : { type: 'asistente' });
    const messages = await this.db.find(ChatMessage, {
      where: { userId, profileId: found(profile, 'el perfil').id },
      order: { id: 'DESC' },
      take: MOST_SHOWN,
    });
    return messages.reverse().map(toMessageDto);
  }

  addQuestion(actor: Actor, profileId: number, content: string): Promise<ChatMessage> {
    return this.db.save(ChatMessage, {
      ...{ profileId, content, userId: actor.userId, askedAs: [...actor.roles] },
      ...{ role: 'user', outcome: null, provider: null, citations: [], createdAt: actor.at },
    });
  }

  /** `mark` is the `anonymisationMark` from before anything was read for the reply. */
  async addReply(mark: number, question: ChatMessage, reply: Reply): Promise<ChatMessage> {
    const { id: questionId, userId, profileId, askedAs } = question;
    const message = this.db.create(ChatMessage, {
      ...{ ...reply, questionId, userId, profileId, askedAs },
      ...{ role: 'assistant', createdAt: this.clock.now() },
    });
    try {
      if (await storeIfCurrent(this.db, mark, (tx) => tx.save(message))) return message;
      return await this.db.save(Object.assign(message, DISCARDED));
    } catch (error) {
      if (!brokenConstraint(error)) throw error;
      throw conflict('chat_cleared', 'La conversación se ha limpiado mientras Gara respondía.');
    }
  }

  /** The last answered turns under the same roles: what one role saw is not told to another. */
  async recalled({ userId, profileId, askedAs }: ChatMessage): Promise<AiRequest['messages']> {
    const turns = await this.db.query<{ asked: string; answered: string }[]>(
      `SELECT question.content AS asked, reply.content AS answered
       FROM chat_message reply JOIN chat_message question ON question.id = reply.question_id
       WHERE reply.user_id = $1 AND reply.profile_id = $2 AND reply.asked_as = $3 AND reply.outcome = 'answered'
       ORDER BY reply.id DESC LIMIT $4`,
      [userId, profileId, askedAs, TURNS_RECALLED],
    );
    return turns.reverse().flatMap(({ asked, answered }) => [
      { role: 'user' as const, content: asked },
      // Its citations are removed, since their numbers meant that turn's passages.
      { role: 'assistant' as const, content: answered.replace(/ ?\[\d+\](?!\()/g, '') || answered },
    ]);
  }

  async clear({ userId }: Actor, profileId: number): Promise<void> {
    found(await this.db.findOneBy(AssistantProfile, { id: profileId }), 'el perfil');
    await this.db.delete(ChatMessage, { userId, profileId });
  }
}
