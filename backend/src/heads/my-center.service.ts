import { Injectable } from '@nestjs/common';
import { Any, EntityManager, IsNull, type SelectQueryBuilder } from 'typeorm';
import { hoursByCenter } from '#ejecucion/hours/hours';
import { membersOn, WITH_HOURS } from '#ejecucion/hours/members';
import { ledgersOf } from '#ejecucion/money/ledgers';
import { AS_ENDORSER, factsOf } from '#endorsements/endorsement-case';
import { ProjectBriefDto } from '#endorsements/endorsement.dto';
import { partOfCenter } from '#endorsements/parties';
import { briefOf } from '#endorsements/project-brief';
import { Endorsement } from '#model/endorsements/endorsement.entity';
import { ENDORSEMENT_LIFECYCLE } from '#model/endorsements/endorsement.lifecycle';
import { CenterHead, headsOn } from '#model/master-records/center-head.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { FUNDED_STATUSES } from '#model/proyectos/project.lifecycle';
import { authorIdsOf, withProjectNames } from '#model/proyectos/project.scope';
import { versionsInForce } from '#model/proyectos/versions-in-force';
import { Award } from '#model/resoluciones/award.entity';
import { LIST_TITLES, type ListKind, type ListRow } from '#model/resoluciones/list-content';
import { listIs, projectIs } from '#model/status-sql';
import { fullName } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import type { Day } from '#platform/clock/days';
import { manyInBatches } from '#platform/database/batches';
import { groupedBy } from '#platform/grouped';
import { found } from '#platform/http/api-error';
import { lineAmount } from '#platform/text/budget-totals';
import { sumOf } from '#platform/text/decimal';
import { mapInTurns } from '#platform/workers/in-turns';
import { resultInWords } from '#resoluciones/lists/list-words';
import { CenterHoursOfCallDto, CenterProjectDto, MyCenterDto } from './my-center.dto.js';

/** A draft has no centre in its row, so none is found. */
function projectsOfCenter(db: EntityManager, centerId: number): SelectQueryBuilder<Project> {
  return withProjectNames(db.createQueryBuilder(Project, 'project'))
    .where('( project.centerId = :centerId OR :centerId = ANY( project.partnerCenterIds ))', {
      centerId,
    })
    .orderBy('project.submittedAt', 'DESC')
    .addOrderBy('project.id', 'DESC');
}

/** What a head sees of their centre. Nothing here comes from a draft or from an unpublished score. */
@Injectable()
export class MyCenter {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  async centersOf(actor: Actor): Promise<MyCenterDto[]> {
    const centers: MyCenterDto[] = [];
    for (const { center } of await this.termsOf(actor).getMany()) {
      const { id, name, code, email } = center;
      const projects = await manyInBatches(projectsOfCenter(this.db, id));
      centers.push({
        id,
        name,
        code,
        email,
        projects: await this.rowsOf(actor, id, projects),
        hours: await this.hoursOf(center, this.clock.dayOf(actor.at)),
      });
    }
    return centers;
  }

  async brief(actor: Actor, centerId: number, id: number): Promise<ProjectBriefDto> {
    const heads = await this.termsOf(actor).andWhere({ centerId }).getExists();
    const project = heads
      ? await projectsOfCenter(this.db, centerId).andWhere('project.id = :id', { id }).getOne()
      : null;
    return briefOf(this.db, found(project, 'el proyecto'), { centerId });
  }

  private termsOf({ userId, at }: Actor): SelectQueryBuilder<CenterHead> {
    return headsOn(this.db, this.clock.dayOf(at)).andWhere({ userId });
  }

  private async rowsOf(
    actor: Actor,
    centerId: number,
    projects: readonly Project[],
  ): Promise<CenterProjectDto[]> {
    const { db } = this;
    const ids = projects.map(({ id }) => id);
    const versions = await versionsInForce(db, projects, {
      select: {
        id: true,
        projectId: true,
        centerId: true,
        team: true,
        partners: true,
        budget: true,
      },
    });
    const endorsements = await db.find(Endorsement, {
      where: { projectId: Any(ids), centerId, supersededAt: IsNull() },
      // One about a change comes later, and is the one that awaits an answer.
      order: { id: 'DESC' },
    });
    const awards = await db.findBy(Award, { projectId: Any(ids) });
    // A reformulation replaces the budget in force, but not what was asked for.
    const resolved = await db.find(ProjectVersion, {
      where: { id: Any(awards.map(({ versionId }) => versionId)) },
      select: {
        id: true,
        projectId: true,
        centerId: true,
        team: true,
        partners: true,
        budget: true,
      },
    });
    const ledgers = await ledgersOf(db, projects);
    const published = await db.query<{ id: number; kind: ListKind; row: ListRow }[]>(
      `SELECT DISTINCT ON (entry.project_id) entry.project_id AS id, list.kind, entry.row
       FROM list_entry entry JOIN published_list list ON list.id = entry.list_id
       WHERE entry.project_id = ANY($1) AND NOT ${listIs('admision')} ORDER BY entry.project_id, list.number DESC`,
      [ids],
    );
    return mapInTurns(projects, (project) => {
      const { id, title, status, convocatoria } = project;
      const version = versions.find(({ projectId }) => projectId === id) as ProjectVersion;
      const endorsement = endorsements.find(({ projectId }) => projectId === id);
      const ledger = ledgers.find((one) => one.project.id === id);
      const line = ledger?.lines.find((one) => one.centerId === centerId);
      const result = published.find((entry) => entry.id === id);
      const annulled = convocatoria.stage === 'anulada';
      return {
        ...{ id, title, status, annulled },
        convocatoria: { id: convocatoria.id, name: convocatoria.title },
        owner: fullName(project.owner),
        leads: project.centerId === centerId,
        requested: amountOf(
          resolved.find(({ projectId }) => projectId === id) ?? version,
          centerId,
        ),
        awarded: FUNDED_STATUSES.includes(status) ? (line?.awarded ?? 0) : null,
        money: ledger?.plan.followsPayments && line ? line : null,
        endorsement: endorsement
          ? {
              id: endorsement.id,
              status: endorsement.status,
              isAwaited:
                !authorIdsOf(project).includes(actor.userId) &&
                !ENDORSEMENT_LIFECYCLE.refusal(
                  'responder',
                  factsOf({ ...endorsement, project }, AS_ENDORSER),
                ),
            }
          : null,
        result:
          result && !annulled
            ? { list: LIST_TITLES[result.kind], outcome: resultInWords(result.kind, result.row) }
            : null,
      };
    });
  }

  /** Its teachers get hours in other centres' projects too, so these are found by their teams. */
  private async hoursOf(
    { id, code }: EducationalCenter,
    today: Day,
  ): Promise<CenterHoursOfCallDto[]> {
    const funded = await manyInBatches(
      withProjectNames(this.db.createQueryBuilder(Project, 'project'))
        .innerJoin(ProjectVersion, 'version', 'version.id = project.versionInForceId')
        .where(
          `${projectIs(...WITH_HOURS)} AND (version.team @> :member OR project.id IN (SELECT project_id FROM project_change WHERE details @> :joiner))`,
          {
            member: JSON.stringify([{ centerId: id }]),
            joiner: JSON.stringify({ joins: { centerId: id } }),
          },
        )
        .orderBy('convocatoria.closesAt', 'DESC')
        .addOrderBy('project.registryNumber'),
    );
    const members = await membersOn(this.db, funded, today);
    return [...groupedBy(members, ({ project }) => project.convocatoriaId)].flatMap(
      ([callId, some]) => {
        const hours = hoursByCenter(some).find((center) => center.code === code);
        if (!hours) return [];
        const { teachingHours, otherHours, people } = hours;
        return {
          teachingHours,
          otherHours,
          people,
          convocatoria: { id: callId, name: some[0]?.project.convocatoria.title ?? '' },
        };
      },
    );
  }
}

type Spending = Parameters<typeof partOfCenter>[0];

function amountOf(content: Spending, centerId: number | null): number {
  return sumOf(partOfCenter(content, centerId).budget.map(lineAmount));
}
