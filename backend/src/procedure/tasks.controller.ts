import { Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { SearchQueryDto } from '#platform/http/common.dto';
import { computedPage } from '#platform/http/computed-page';
import { TaskDto, TaskPageDto } from './task.dto.js';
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

  /** A page of those tasks. The search looks in each one's label, title and detail. */
  @Read('dashboard.read', 'dashboard/task-page')
  async pageTasks(
    @CurrentActor() actor: Actor,
    @Query() query: SearchQueryDto,
  ): Promise<TaskPageDto> {
    return computedPage(
      await this.tasks.tasksOf(actor),
      { ...query, page: query.page ?? 1 },
      ({ label, title, detail }) => `${label} ${title} ${detail}`,
    );
  }
}
