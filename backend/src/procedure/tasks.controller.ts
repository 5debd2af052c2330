import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { TaskDto } from './task.dto.js';
import { TasksService } from './tasks.service.js';

@ApiTags('reports')
@Controller()
export class TasksController {
  constructor(private readonly tasks: TasksService) {}

  /** What the caller must do next, the nearest deadline first. */
  @Get('dashboard/tasks')
  @Requires('dashboard.read')
  listTasks(@CurrentActor() actor: Actor): Promise<TaskDto[]> {
    return this.tasks.tasksOf(actor);
  }
}
