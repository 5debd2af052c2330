import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { Evaluation } from '../model/evaluations/evaluation.entity.js';
import {
  LIVE_EVALUATION_STATUSES,
  UNSENT_EVALUATION_STATUSES,
} from '../model/evaluations/evaluation.lifecycle.js';
import { casesOf, lockCase, readCase } from '../model/proyectos/project-case.js';
import { unlessAssignable } from '../model/proyectos/project.rules.js';
import { HAS_STAKE, visibleProjects, withProjectNames } from '../model/proyectos/project.scope.js';
import { RoleAssignment } from '../model/users/user.entity.js';
import { NoticesService } from '../notifications/notices.service.js';
import type { Actor } from '../platform/access/actor.js';
import { pageOf, whereEquals, whereMatches } from '../platform/database/queries.js';
import { DomainEvents } from '../platform/events/domain-events.js';
import { conflict, found, invalidFields } from '../platform/http/api-error.js';
import { refuseWith } from '../platform/lifecycle/lifecycle.js';
import { ProjectViews } from '../proyectos/project-views.service.js';
import { VersionInForceChanged } from '../proyectos/project.events.js';
import { candidatesFor } from './candidates.js';
import { evaluationsWithNames, toEvaluationSummary } from './evaluation-views.service.js';
import type { AssignDto, CandidateDto, SeatsPageDto, SeatsQueryDto } from './evaluation.dto.js';

const EMPTY_SEATS = `greatest(0, call.evaluatorsPerProject -
  (SELECT count(*) FROM evaluation seat WHERE seat.project_id = project.id AND seat.status = ANY(:liveStatuses)))`;

@Injectable()
export class AssignmentService implements OnModuleInit {
  constructor(
    private readonly database: DataSource,
    private readonly projects: ProjectViews,
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
  ) {}

  onModuleInit(): void {
    this.events.on(VersionInForceChanged, followVersionInForce);
  }

  /** The admitted projects with their evaluators, those with empty seats first. */
  async seats(actor: Actor, filters: SeatsQueryDto): Promise<SeatsPageDto> {
    const db = this.database.manager;
    const query = withProjectNames(visibleProjects(db, actor)).andWhere(`NOT (${HAS_STAKE})`);
    whereEquals(query, {
      'project.status': 'admitido',
      'project.convocatoriaId': filters.convocatoriaId,
    });
    whereMatches(query, ['project.title', 'project.registryNumber', 'center.name'], filters.q);
    query
      .addSelect(EMPTY_SEATS, 'empty_seats')
      .orderBy('empty_seats', 'DESC')
      .addOrderBy('project.id');
    const { items: projects, total } = await pageOf(query, filters);
    const evaluations = await evaluationsWithNames(db, actor)
      .andWhere('project.id = ANY(:ids)', { ids: projects.map(({ id }) => id) })
      .andWhere('evaluation.status = ANY(:seated)', { seated: LIVE_EVALUATION_STATUSES })
      .orderBy('evaluation.id')
      .getMany();
    const items = (await casesOf(db, actor, projects)).map((projectCase) => ({
      project: this.projects.summary(actor, projectCase),
      required: projectCase.project.convocatoria.evaluatorsPerProject,
      evaluations: evaluations
        .filter(({ projectId }) => projectId === projectCase.project.id)
        .map((evaluation) => toEvaluationSummary(actor, evaluation)),
    }));
    return { items, total };
  }

  async candidates(actor: Actor, projectId: number): Promise<CandidateDto[]> {
    const { project, facts } = await readCase(this.database.manager, actor, projectId);
    refuseWith(unlessAssignable(facts));
    return candidatesFor(this.database.manager, project);
  }

  /** All of them or none. They see the project at once. */
  assign(actor: Actor, { projectId, evaluatorIds }: AssignDto): Promise<void> {
    return this.database.transaction(async (tx) => {
      const { project, facts } = await lockCase(tx, actor, projectId);
      refuseWith(unlessAssignable(facts));
      const candidates = await candidatesFor(tx, project);
      for (const evaluatorId of new Set(evaluatorIds)) {
        const { name, obstacle } = candidates.find(({ id }) => id === evaluatorId) ?? {};
        if (!name)
          throw invalidFields({ evaluatorIds: 'Elige personas con rol de evaluador o corrector.' });
        if (obstacle)
          throw conflict('cannot_evaluate', `No se puede asignar a ${name}. ${obstacle}`);
        const { id } = await tx.save(
          tx.create(Evaluation, {
            projectId,
            projectVersionId: found(project.versionInForceId, 'la solicitud'),
            rubricId: found(project.projectType.rubricId, 'la rúbrica'),
            evaluatorId,
            status: 'asignada',
            publishedAt: actor.at,
            scores: {},
            comments: {},
            version: 1,
          }),
        );
        await this.audit.record(tx, actor, 'evaluation.assign', {
          subjectId: id,
          projectId,
          aboutId: evaluatorId,
        });
        await this.notices.notify(tx, actor.at, [evaluatorId], {
          title: `Tienes un proyecto que evaluar: ${project.title}`,
          body: `Es de la convocatoria «${project.convocatoria.title}».`,
          path: `/evaluations/${id}`,
          blindProjectId: projectId,
          role: (await tx.existsBy(RoleAssignment, {
            userId: evaluatorId,
            role: 'evaluador',
            isActive: true,
          }))
            ? 'evaluador'
            : 'corrector',
        });
      }
    });
  }
}

/** The version goes up, so that nobody sends a reading of a text that they have not seen. */
async function followVersionInForce(
  tx: EntityManager,
  event: VersionInForceChanged,
): Promise<void> {
  await tx.query(
    `UPDATE evaluation SET project_version_id = $1, version = version + 1, last_save_digest = NULL
     WHERE project_id = $2 AND status = ANY($3)`,
    [event.versionId, event.projectId, UNSENT_EVALUATION_STATUSES],
  );
}
