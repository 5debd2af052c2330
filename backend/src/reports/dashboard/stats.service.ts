import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import { LIVE_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { visibleEvaluations } from '#model/evaluations/evaluation.scope';
import { Attachment } from '#model/proyectos/attachment.entity';
import { Project } from '#model/proyectos/project.entity';
import { isAuthorSql, visibleProjects, whereProjectVisible } from '#model/proyectos/project.scope';
import { evaluationIs, projectIs } from '#model/status-sql';
import { User } from '#model/users/user.entity';
import { type Actor, isStaff, may } from '#platform/access/actor';
import type { StatsDto } from './stats.dto.js';

const WAS_SUBMITTED = `EXISTS (SELECT FROM project_version sent WHERE sent.project_id = project.id AND attachment.fileId = ANY(sent.file_ids))`;
const WAS_FILED = `EXISTS (SELECT FROM filing WHERE filing.project_id = project.id AND attachment.fileId = ANY(filing.file_ids))`;

@Injectable()
export class StatsService {
  constructor(private readonly db: EntityManager) {}

  async statsOf(actor: Actor): Promise<StatsDto> {
    const { db } = this;
    const files = db
      .createQueryBuilder(Attachment, 'attachment')
      .innerJoin(Project, 'project', 'project.id = attachment.projectId');
    const submittedProjects = await visibleProjects(db, actor)
      .andWhere(`NOT ${projectIs('borrador')}`)
      .getCount();
    return {
      documents: await whereProjectVisible(files, actor)
        .andWhere(
          `(${isAuthorSql(actor)} OR ${WAS_SUBMITTED} OR ${isStaff(actor) ? WAS_FILED : 'FALSE'})`,
        )
        .getCount(),
      totalUsers: may(actor, 'users.manage') ? await db.countBy(User, { deletedAt: IsNull() }) : 0,
      totalEvaluations: await visibleEvaluations(db, actor)
        .andWhere(evaluationIs(...LIVE_EVALUATION_STATUSES))
        .getCount(),
      aiProfiles: submittedProjects,
      submittedProjects,
    };
  }
}
