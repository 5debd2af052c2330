import { Injectable, type OnModuleInit } from '@nestjs/common';
import { StoreTrouble } from '#files/store-trouble.event';
import { usersHolding } from '#model/users/user.scope';
import { Clock } from '#platform/clock/clock';
import { DomainEvents } from '#platform/events/domain-events';
import { NoticesService } from './notices.service.js';

/** Tells the administradores what is wrong with the file store. */
@Injectable()
export class StoreNotices implements OnModuleInit {
  constructor(
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(StoreTrouble, async (tx, { title, body, path }) => {
      const ids = (await usersHolding(tx, ['administrador']).getMany()).map(({ id }) => id);
      await this.notices.notify(tx, this.clock.now(), ids, {
        title,
        body,
        path,
        role: 'administrador',
      });
    });
  }
}
