import { Injectable } from '@nestjs/common';
import PQueue from 'p-queue';
import { EntityManager } from 'typeorm';
import type { Actor } from '#platform/access/actor';
import { Steps } from '#work/step';
import type { TaskDto } from './task.dto.js';

/** PostgreSQL answers one kind while this process reads another. More would take the whole pool. */
const KINDS_AT_ONCE = 3;

@Injectable()
export class TasksService {
  constructor(
    private readonly db: EntityManager,
    private readonly steps: Steps,
  ) {}

  /** What the caller must do next: the nearest deadline first, and then in the procedure's order. */
  async tasksOf(actor: Actor): Promise<TaskDto[]> {
    const moment = await this.steps.at(this.db, actor.at);
    const byKind = await new PQueue({ concurrency: KINDS_AT_ONCE }).addAll(
      this.steps.work.map(([kind, work]) => async (): Promise<TaskDto[]> => {
        const { label, action } = work;
        return (await work.tasksOf(moment, actor)).map(
          ({ subjectId, title, detail, deadline = null }) => {
            const path = work.path(subjectId ?? 0);
            return { kind, subjectId, title, detail, deadline, label, action, path };
          },
        );
      }),
    );
    const dueAt = ({ deadline }: TaskDto): number =>
      deadline?.at.getTime() ?? Number.MAX_SAFE_INTEGER;
    return byKind.flat().sort((a, b) => dueAt(a) - dueAt(b));
  }
}
