import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import { OWNS_OR_COAUTHORS } from '#model/proyectos/project.scope';
import { BackgroundPoll, CurrentActor, OwnAccount } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import type { OwnProjectDto } from '#proyectos/project.dto';

@ApiTags('proyectos')
@Controller('user/projects')
export class OwnProjectsController {
  constructor(private readonly db: EntityManager) {}

  /** Lists the projects that the caller owns or co-authors, whatever role they act as. */
  @Get()
  @OwnAccount()
  @BackgroundPoll()
  async listOwnProjects(@CurrentActor() { userId }: Actor): Promise<OwnProjectDto[]> {
    const projects = await this.db
      .createQueryBuilder(Project, 'project')
      .select(['project.id', 'project.title'])
      .where(OWNS_OR_COAUTHORS, { actorId: userId })
      .orderBy('project.id', 'DESC')
      .getMany();
    return projects.map(({ id, title }) => ({ id, title }));
  }
}
