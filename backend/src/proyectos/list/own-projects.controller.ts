import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DataSource } from 'typeorm';
import { Project } from '../../model/proyectos/project.entity.js';
import { OWNS_OR_COAUTHORS } from '../../model/proyectos/project.scope.js';
import {
  BackgroundPoll,
  CurrentActor,
  OwnAccount,
} from '../../platform/access/access.decorators.js';
import type { Actor } from '../../platform/access/actor.js';
import type { OwnProjectDto } from '../project.dto.js';

@ApiTags('proyectos')
@Controller('user/projects')
export class OwnProjectsController {
  constructor(private readonly database: DataSource) {}

  /** Lists the projects that the caller owns or co-authors, whatever role they act as. */
  @Get()
  @OwnAccount()
  @BackgroundPoll()
  async listOwnProjects(@CurrentActor() { userId }: Actor): Promise<OwnProjectDto[]> {
    const projects = await this.database
      .createQueryBuilder(Project, 'project')
      .select(['project.id', 'project.title'])
      .where(OWNS_OR_COAUTHORS, { actorId: userId })
      .orderBy('project.id', 'DESC')
      .getMany();
    return projects.map(({ id, title }) => ({ id, title }));
  }
}
