import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Requires } from '../platform/access/access.decorators.js';
import type { Actor } from '../platform/access/actor.js';
import { TaskDto } from './task.dto.js';
import { TasksService } from './tasks.service.js';

@ApiTags('reports')
@Controller('dashboard')
export class DashboardController {
  constructor(private readonly tasks: TasksService) {}

  /** What the caller must do next, the nearest deadline first. */
  @Get('tasks')
  @Requires('dashboard.read')
  listTasks(@CurrentActor() actor: Actor): Promise<TaskDto[]> {
    return this.tasks.tasksOf(actor);
  }
}
