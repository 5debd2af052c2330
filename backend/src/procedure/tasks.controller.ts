import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { TaskDto } from './task.dto.js';
import { TasksService } from './tasks.service.js';

@ApiTags('reports')
@Controller()
export class TasksController {
  constructor(private readonly tasks: TasksService) {}

  /** What the caller must do next, the nearest deadline first. */
  @Read('dashboard.read', 'dashboard/tasks')
  listTasks(@CurrentActor() actor: Actor): Promise<TaskDto[]> {
    return this.tasks.tasksOf(actor);
  }
}
