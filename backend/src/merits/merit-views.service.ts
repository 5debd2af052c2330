import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { Rubric } from '#model/convocatorias/rubric.entity';
import { absentAddresses } from '#model/endorsements/endorsement.scope';
import { sumOfPoints } from '#model/merits/merit';
import type { MeritFacts } from '#model/merits/merit-sources';
import {
  awaitsValidation,
  type ComputedMerit,
  computedMerits,
  meritFactsOf,
  meritsOf,
  meritsTotal,
  type ProjectMerit,
  projectsWithMerits,
} from '#model/merits/project-merits';
import { casesOf, type ProjectCase, readCase } from '#model/proyectos/project-case';
import { COMPETING_STATUSES, OUT_OF_THE_RUNNING } from '#model/proyectos/project.lifecycle';
import { unlessAssignable, unlessEditable, unlockedTargets } from '#model/proyectos/project.rules';
import { HAS_STAKE, isAuthor } from '#model/proyectos/project.scope';
import { withTargets } from '#model/proyectos/targets';
import { projectIs } from '#model/status-sql';
import type { Actor } from '#platform/access/actor';
import { manyInBatches } from '#platform/database/batches';
import { whereMatches } from '#platform/database/queries';
import { found, notFound } from '#platform/http/api-error';
import { offeredIf } from '#platform/lifecycle/lifecycle';
import { stampOf } from '#platform/saves/seen';
import { counted } from '#platform/text/spanish';
import { mapInTurns } from '#platform/workers/in-turns';
import { versionOf, workingCopyOf } from '#proyectos/content/stored-content';
import { toProjectRef } from '#proyectos/project-views.service';
import {
  MeritsQueryDto,
  ProjectMeritsDto,
  SelfScoredMeritDto,
  SelfScoreDto,
} from './merits.dto.js';

export function meritsStamp(merits: readonly ProjectMerit[]): string {
  return stampOf(
    merits.map(({ merit, sourceDigest, status, points, reason }) => [
      merit.id,
      sourceDigest,
      status,
      points,
      reason,
    ]),
  );
}

function selfScored({ merit, computed, basis }: ComputedMerit): SelfScoredMeritDto {
  const { id, title, description, maxPoints, minimum = null } = merit;
  return { id, title, description, maxPoints, minimum, computed, basis };
}

function earlierInWords({ status, validation }: ProjectMerit): string | null {
  if (status !== 'cambiado' || !validation) return null;
  const { points, basis, reason } = validation;
  return `Se validó con ${counted(points / 100, 'punto', 'puntos')}. ${basis}${reason ? ` Motivo de la corrección: ${reason}` : ''}`;
}

const maxOf = (merits: readonly ComputedMerit[]): number =>
  sumOfPoints(merits.map(({ merit }) => merit.maxPoints));

function toProjectMerits(
  actor: Actor,
  { project, facts }: ProjectCase,
  merits: readonly ProjectMerit[],
): ProjectMeritsDto {
  return {
    project: toProjectRef(actor, project),
    center: project.center?.name ?? '',
    items: merits.map((one) => ({
      ...selfScored(one),
      status: one.status,
      points: one.points,
      reason: one.reason,
      earlier: earlierInWords(one),
    })),
    total: meritsTotal(merits),
    maxTotal: maxOf(merits),
    validated: !awaitsValidation(merits),
    validate: offeredIf(COMPETING_STATUSES.includes(facts.status), unlessAssignable(facts)),
    stamp: meritsStamp(merits),
  };
}

@Injectable()
export class MeritViews {
  constructor(private readonly db: EntityManager) {}

  /** On what its authors would send now or, once they can change nothing, on the version in force. */
  async selfScore(actor: Actor, id: number): Promise<SelfScoreDto> {
    const { db } = this;
    const projectCase = await readCase(db, actor, id);
    const { project } = projectCase;
    if (!isAuthor(actor, project)) throw notFound('la autobaremación de ese proyecto');
    const copy = await workingCopyOf(db, id);
    const inForce = project.versionInForceId
      ? await versionOf(db, project.versionInForceId)
      : undefined;
    const unlocked = unlessEditable(projectCase) ? [] : unlockedTargets(projectCase);
    const content = inForce && unlocked ? withTargets(inForce, copy, unlocked) : copy;
    const [facts] = await meritFactsOf(
      db,
      [{ project, content, form: copy.formVersion.definition }],
      // While the team can still be written, those who have yet to answer are expected to accept.
      await absentAddresses(db, [id], unlocked ? 'unaccepted' : 'refused'),
    );
    const rubric = await db.findOneBy(Rubric, { id: project.projectType.rubricId ?? 0 });
    const merits = computedMerits(rubric?.definition.merits ?? [], facts as MeritFacts);
    return {
      items: merits.map(selfScored),
      total: sumOfPoints(merits.map(({ computed }) => computed)),
      maxTotal: maxOf(merits),
    };
  }

  /** For staff with no stake in it. */
  async ofProject(actor: Actor, id: number): Promise<ProjectMeritsDto> {
    const projectCase = await readCase(this.db, actor, id);
    const merits = projectCase.facts.isOwn
      ? undefined
      : (await meritsOf(this.db, [projectCase.project])).get(id);
    return toProjectMerits(actor, projectCase, found(merits, 'ningún mérito de ese proyecto'));
  }

  /** A call's projects that have been admitted, in order of registry, but for the caller's own. */
  async ofConvocatoria(
    actor: Actor,
    convocatoriaId: number,
    { q, pending }: MeritsQueryDto = {},
  ): Promise<ProjectMeritsDto[]> {
    const { db } = this;
    await visibleConvocatoria(db, actor, convocatoriaId);
    const query = projectsWithMerits(db).andWhere(
      `convocatoria.id = :convocatoriaId AND NOT ${projectIs('presentado', ...OUT_OF_THE_RUNNING)} AND NOT ${HAS_STAKE}`,
      { convocatoriaId, actorId: actor.userId },
    );
    whereMatches(query, ['project.title', 'center.name'], q);
    const projects = await manyInBatches(query);
    const merits = await meritsOf(db, projects);
    const cases = (await casesOf(db, actor, projects)).filter(
      ({ project }) => !pending || awaitsValidation(merits.get(project.id)),
    );
    return mapInTurns(cases, (one) =>
      toProjectMerits(actor, one, merits.get(one.project.id) ?? []),
    );
  }
}
