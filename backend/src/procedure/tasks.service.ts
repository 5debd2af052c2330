import { Injectable } from '@nestjs/common';
import PQueue from 'p-queue';
import { EntityManager } from 'typeorm';
import type { Actor } from '#platform/access/actor';
import { Steps } from '#work/step';
import type { Owed } from '#work/work';
import type { TaskDto } from './task.dto.js';

/** PostgreSQL answers one kind while this process reads another. More would take the whole pool. */
const KINDS_AT_ONCE = 2;

@Injectable()
export class TasksService {
  constructor(
    private readonly db: EntityManager,
    private readonly steps: Steps,
  ) {}

  /**
   * What the caller must do next, in every call or in one: the nearest deadline first, and then in
   * the procedure's order.
   */
  async tasksOf(actor: Actor, convocatoriaId?: number): Promise<TaskDto[]> {
    const moment = await this.steps.at(this.db, actor.at);
    const queue = new PQueue({ concurrency: KINDS_AT_ONCE });
    const byKind = await Promise.all(
      this.steps.work.map(async ([kind, work]): Promise<TaskDto[]> => {
        const { label, action, isSlow } = work;
        const find = (): Promise<Owed[]> => work.tasksOf(moment, actor);
        const owed = await (isSlow ? find() : queue.add(find));
        return owed
          .filter((task) => !convocatoriaId || task.convocatoriaId === convocatoriaId)
          .map(({ subjectId, title, detail, deadline = null }) => {
            const path = work.path(subjectId ?? 0);
            return { kind, subjectId, title, detail, deadline, label, action, path };
          });
      }),
    );
    const dueAt = ({ deadline }: TaskDto): number =>
      deadline?.at.getTime() ?? Number.MAX_SAFE_INTEGER;
    return byKind.flat().sort((a, b) => dueAt(a) - dueAt(b));
  }
}
