import { Injectable, type OnModuleInit } from '@nestjs/common';
import { forgetReading } from '#gara/bases/stored-reading';
import { AiUsage } from '#model/gara/ai-usage.entity';
import { ChatMessage } from '#model/gara/chat-message.entity';
import { DraftReview } from '#model/gara/draft-review.entity';
import { DomainEvents } from '#platform/events/domain-events';
import { AccountDeleted } from '#users/account.events';

/** A deleted account leaves no conversation, review or reading behind. */
@Injectable()
export class DepartedUsers implements OnModuleInit {
  constructor(private readonly events: DomainEvents) {}

  onModuleInit(): void {
    this.events.on(AccountDeleted, async (tx, { actor: { userId } }) => {
      for (const record of [ChatMessage, DraftReview, AiUsage]) await tx.delete(record, { userId });
      await forgetReading(tx, userId);
    });
  }
}
