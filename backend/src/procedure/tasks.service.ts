import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '#platform/access/actor';
import { Steps } from '#work/step';
import type { TaskDto } from './task.dto.js';

@Injectable()
export class TasksService {
  constructor(
    private readonly db: EntityManager,
    private readonly steps: Steps,
  ) {}

  /** What the caller must do next: the nearest deadline first, and then in the procedure's order. */
  async tasksOf(actor: Actor): Promise<TaskDto[]> {
    const moment = await this.steps.at(this.db, actor.at);
    const tasks: TaskDto[] = [];
    for (const [kind, work] of this.steps.work)
      for (const { deadline = null, ...owed } of await work.tasksOf(moment, actor)) {
        const { label, action } = work;
        tasks.push({
          kind,
          ...owed,
          deadline,
          label,
          action,
          path: work.path(owed.subjectId ?? 0),
        });
      }
    const dueAt = ({ deadline }: TaskDto): number =>
      deadline?.at.getTime() ?? Number.MAX_SAFE_INTEGER;
    return tasks.sort((a, b) => dueAt(a) - dueAt(b));
  }
}
