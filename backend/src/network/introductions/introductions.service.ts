import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere, IsNull, MoreThan } from 'typeorm';
import { Introduction } from '#model/network/introduction.entity';
import { fullName, User } from '#model/users/user.entity';
import { type News, NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { daysAfter } from '#platform/clock/clock';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { lockAccount } from '#users/account-changes';
import { AccountDeleted } from '#users/account.events';
import { IntroductionDto } from './introduction.dto.js';

type Subject = { projectId: number } | { searchId: number };

/** Lets a teacher write to another whose address they do not know. */
@Injectable()
export class Introductions implements OnModuleInit {
  constructor(
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
  ) {}

  onModuleInit(): void {
    this.events.on(AccountDeleted, async (tx, { actor }) => {
      await tx.delete(Introduction, [{ senderId: actor.userId }, { readerId: actor.userId }]);
    });
  }

  async send(
    tx: EntityManager,
    actor: Actor,
    subject: Subject,
    readerId: number,
    text: string,
    news: Pick<News, 'title' | 'path'>,
  ): Promise<void> {
    const senderId = actor.userId;
    if (readerId === senderId)
      throw conflict('own_message', 'Es tuyo: no hace falta que te escribas.');
    if (!(await tx.existsBy(User, { id: readerId, deactivatedAt: IsNull() })))
      throw conflict(
        'no_reader',
        'Su responsable ya no tiene cuenta en el portal. Prueba a escribir a su centro.',
      );
    await lockAccount(tx, senderId);
    if (await tx.existsBy(Introduction, { ...subject, senderId, readerId, text })) return;
    const today = await tx.countBy(Introduction, {
      senderId,
      sentAt: MoreThan(daysAfter(actor.at, -1)),
    });
    if (today >= LIMITS.dailyIntroductions)
      throw conflict(
        'too_many_messages',
        `Ya has enviado ${LIMITS.dailyIntroductions} mensajes como este en un día. Podrás seguir mañana.`,
      );

    const { id } = await tx.save(Introduction, {
      ...subject,
      senderId,
      readerId,
      text,
      sentAt: actor.at,
    });
    const [{ sender, center, email }] = (await introductionsWhere(tx, { id })) as [IntroductionDto];
    await this.notices.notify(tx, actor.at, [readerId], {
      ...news,
      body: [
        `${sender}${center ? `, de ${center},` : ''} te escribe:`,
        text,
        `No conoce tu dirección. Si quieres responder, escribe a ${email}.`,
      ].join('\n\n'),
      role: 'presentador',
      informal: true,
    });
  }
}

/** Newest first. */
export async function introductionsWhere(
  db: EntityManager,
  where: FindOptionsWhere<Introduction>,
): Promise<IntroductionDto[]> {
  const introductions = await db.find(Introduction, {
    where,
    relations: { sender: { educationalCenter: true } },
    order: { id: 'DESC' },
  });
  return introductions.map(({ id, sender, text, sentAt }) => ({
    ...{ id, text, sentAt },
    sender: fullName(sender),
    email: sender.email,
    center: sender.educationalCenter?.name ?? null,
  }));
}
