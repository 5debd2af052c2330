import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { anonymisationMark } from '#model/convocatorias/anonymisation-fence';
import type { Actor } from '#platform/access/actor';
import { ProfilesService } from '#gara/profiles/profiles.service';
import {
  type ChatEventDto,
  type ChatMessageDto,
  type QuestionDto,
  toMessageDto,
} from './chat.dto.js';
import { Conversations } from './conversations.service.js';
import { Replies } from './replies.service.js';

@Injectable()
export class ChatService implements BeforeApplicationShutdown {
  private readonly underWay = new Map<AbortController, Promise<unknown>>();

  constructor(
    private readonly db: EntityManager,
    private readonly profiles: ProfilesService,
    private readonly conversations: Conversations,
    private readonly replies: Replies,
  ) {}

  /** The question is stored before anything that can fail. Aborting keeps the reply so far. */
  async ask(
    actor: Actor,
    { profileId, message, page }: QuestionDto,
    tell: (event: ChatEventDto) => void = () => undefined,
    stop = new AbortController(),
  ): Promise<ChatMessageDto> {
    const profile = await this.profiles.get(profileId);
    const mark = await anonymisationMark(this.db);
    const question = await this.conversations.addQuestion(actor, profileId, message);
    tell({ stored: toMessageDto(question) });
    const answering = this.replies
      .to(
        actor,
        { profile, question, page },
        { signal: stop.signal, onText: (text) => tell({ text }) },
      )
      .then((reply) => this.conversations.addReply(mark, question, reply));
    this.underWay.set(stop, answering);
    return toMessageDto(await answering.finally(() => this.underWay.delete(stop)));
  }

  async beforeApplicationShutdown(): Promise<void> {
    for (const stop of this.underWay.keys()) stop.abort();
    await Promise.allSettled(this.underWay.values());
  }
}
