import { randomUUID } from 'node:crypto';
import type { ToPrimary, Topic, ToWorker } from './messages.js';

/** The other workers of this portal. A portal of one process has none. */
export class Siblings {
  protected readonly rereaders = new Map<Topic, () => Promise<void>>();

  /** Says how this worker catches up when another has changed something. It must not reject. */
  follow(topic: Topic, reread: () => Promise<void>): void {
    this.rereaders.set(topic, reread);
  }

  /** Call it after the commit. It resolves when the others have caught up. */
  announce(_topic: Topic): Promise<void> {
    return Promise.resolve();
  }
}

export function tellPrimary(message: ToPrimary): Promise<void> {
  return new Promise((resolve) => process.send?.(message, () => resolve()));
}

/** Reaches the other workers through the primary process. */
export class ClusterSiblings extends Siblings {
  private readonly spreading = new Map<string, () => void>();

  constructor() {
    super();
    process.on('message', (message: ToWorker) => {
      if (message.kind === 'spread') this.spreading.get(message.id)?.();
      if (message.kind === 'reread') void this.reread(message.topic, message.id);
    });
  }

  override async announce(topic: Topic): Promise<void> {
    const id = randomUUID();
    await new Promise<void>((resolve) => {
      this.spreading.set(id, resolve);
      void tellPrimary({ kind: 'changed', topic, id });
    });
    this.spreading.delete(id);
  }

  private async reread(topic: Topic, id: string): Promise<void> {
    await this.rereaders.get(topic)?.();
    await tellPrimary({ kind: 'reread', id });
  }
}
