import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AiUsage } from '#model/gara/ai-usage.entity';
import { ChatMessage } from '#model/gara/chat-message.entity';
import { DraftReview } from '#model/gara/draft-review.entity';
import { DomainEvents } from '#platform/events/domain-events';
import { AccountDeleted } from '#users/account.events';

/** A deleted account leaves no conversation and no review behind. */
@Injectable()
export class DepartedUsers implements OnModuleInit {
  constructor(private readonly events: DomainEvents) {}

  onModuleInit(): void {
    this.events.on(AccountDeleted, async (tx, { actor: { userId } }) => {
      for (const record of [ChatMessage, DraftReview, AiUsage]) await tx.delete(record, { userId });
    });
  }
}
