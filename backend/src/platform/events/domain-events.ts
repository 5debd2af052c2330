import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';

type Handler<Event> = (tx: EntityManager, event: Event) => Promise<void>;

/** Lets a later step of the procedure react to an earlier one inside the same transaction. */
@Injectable()
export class DomainEvents {
  private readonly handlers = new Map<unknown, Handler<never>[]>();

  on<Event>(type: new (...args: never[]) => Event, handler: Handler<Event>): void {
    this.handlers.set(type, [...(this.handlers.get(type) ?? []), handler]);
  }

  async emit(tx: EntityManager, event: object): Promise<void> {
    for (const handler of this.handlers.get(event.constructor) ?? []) {
      await handler(tx, event as never);
    }
  }
}
