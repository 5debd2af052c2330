import { randomUUID } from 'node:crypto';
import type { ToPrimary, Topic, ToWorker } from './messages.js';

/** The other workers of this portal. A portal of one process has none. */
export class Siblings {
  protected readonly rereaders = new Map<Topic, () => Promise<unknown>>();

  /** Says how this worker catches up when another has changed something. It must not reject. */
  follow(topic: Topic, reread: () => Promise<unknown>): void {
    this.rereaders.set(topic, reread);
  }

  /** Call it after the commit. It resolves, to their answers, when the others have caught up. */
  announce(_topic: Topic): Promise<unknown[]> {
    return Promise.resolve([]);
  }
}

export function tellPrimary(message: ToPrimary): Promise<void> {
  return new Promise((resolve) => process.send?.(message, () => resolve()));
}

/** Reaches the other workers through the primary process. */
export class ClusterSiblings extends Siblings {
  private readonly spreading = new Map<string, (answers: unknown[]) => void>();

  constructor() {
    super();
    process.on('message', (message: ToWorker) => {
      if (message.kind === 'spread') this.spreading.get(message.id)?.(message.answers);
      if (message.kind === 'reread') void this.reread(message.topic, message.id);
    });
  }

  override async announce(topic: Topic): Promise<unknown[]> {
    const id = randomUUID();
    const answers = await new Promise<unknown[]>((resolve) => {
      this.spreading.set(id, resolve);
      void tellPrimary({ kind: 'changed', topic, id });
    });
    this.spreading.delete(id);
    return answers;
  }

  private async reread(topic: Topic, id: string): Promise<void> {
    const answer = await this.rereaders.get(topic)?.();
    await tellPrimary({ kind: 'reread', id, answer });
  }
}
