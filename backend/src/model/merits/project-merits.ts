import { Any, EntityManager, type SelectQueryBuilder } from 'typeorm';
import { FormVersion } from '#model/convocatorias/form-version.entity';
import { Rubric } from '#model/convocatorias/rubric.entity';
import { absentAddresses } from '#model/endorsements/endorsement.scope';
import type { Scores } from '#model/evaluations/evaluation.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { partnerCenterIdsOf } from '#model/proyectos/content';
import type { ProjectBrief } from '#model/proyectos/project-brief';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { COMPETING_STATUSES, FUNDED_STATUSES } from '#model/proyectos/project.lifecycle';
import { withProjectNames } from '#model/proyectos/project.scope';
import { versionsInForce } from '#model/proyectos/versions-in-force';
import { convocatoriaIs, projectIs } from '#model/status-sql';
import { inBatches } from '#platform/database/batches';
import { groupedBy } from '#platform/grouped';
import { digestOf } from '#platform/keys/digest';
import { mapInTurns } from '#platform/workers/in-turns';
import { FrozenMerit } from './frozen-merit.entity.js';
import { type MeritFacts, SOURCE_RULES } from './merit-sources.js';
import { MeritValidation } from './merit-validation.entity.js';
import { type Merit, meritPoints, sumOfPoints } from './merit.js';

// A project's merits as they stand. The validation screens, the ranking and the reports all read them here.

/** `cambiado` was validated, but what it counts has changed since. `reabierto` awaits another look. */
export const MERIT_STATUSES = ['pendiente', 'cambiado', 'reabierto', 'validado'] as const;
export type MeritStatus = (typeof MERIT_STATUSES)[number];

export interface ComputedMerit {
  merit: Merit;
  computed: number;
  basis: string;
  sourceDigest: string;
}

export interface ProjectMerit extends ComputedMerit {
  status: MeritStatus;
  /** What counts now: what staff decided or, until they do, what is computed. */
  points: number;
  reason: string | null;
  /** The last decision, even if it no longer stands. */
  validation: MeritValidation | undefined;
}

export function computedMerits(merits: readonly Merit[], facts: MeritFacts): ComputedMerit[] {
  return merits.map((merit) => {
    const { basis, ...found } = SOURCE_RULES[merit.source].read(facts, merit);
    const computed = meritPoints(merit, found);
    return {
      merit,
      computed,
      basis,
      sourceDigest: digestOf([merit.source, merit.maxPoints, found, computed]),
    };
  });
}

function withFrozen(current: ComputedMerit, frozen: FrozenMerit | undefined): ComputedMerit {
  const basis = 'Se calculó antes de anonimizar la convocatoria.';
  return frozen ? { ...current, basis, computed: frozen.computed / 100 } : current;
}

/** Once a project no longer competes, its last validation stands whatever changes in the directory. */
function withValidation(
  current: ComputedMerit,
  validation: MeritValidation | undefined,
  competes: boolean,
): ProjectMerit {
  if (!validation || (competes && validation.sourceDigest !== current.sourceDigest))
    return {
      ...current,
      validation,
      status: validation ? 'cambiado' : 'pendiente',
      points: current.computed,
      reason: null,
    };
  return {
    ...current,
    validation,
    status: validation.isReopened ? 'reabierto' : 'validado',
    computed: validation.computed / 100,
    points: validation.points / 100,
    basis: competes ? current.basis : validation.basis,
    reason: validation.reason,
  };
}

export function meritsTotal(merits: readonly ProjectMerit[]): number {
  return sumOfPoints(merits.map(({ points }) => points));
}

export function pointsByMerit(merits: readonly ProjectMerit[] = []): Scores {
  return Object.fromEntries(merits.map(({ merit, points }) => [merit.id, points]));
}

export const AWAITS_VALIDATION = 'Tiene méritos sin validar.';

export function awaitsValidation(merits: readonly ProjectMerit[] = []): boolean {
  return merits.some(({ status }) => status !== 'validado');
}

/** The submitted projects whose rubric has merits, with their names. */
export function projectsWithMerits(db: EntityManager): SelectQueryBuilder<Project> {
  return withProjectNames(db.createQueryBuilder(Project, 'project'))
    .where(
      `NOT ${projectIs('borrador')} AND type.rubricId IN (SELECT id FROM rubric WHERE definition -> 'merits' IS NOT NULL)`,
    )
    .orderBy('project.registryNumber')
    .addOrderBy('project.id');
}

interface Applied extends Pick<MeritFacts, 'form' | 'content'> {
  project: ProjectBrief;
}

/** Reads all that these projects' merits can look at. */
export async function meritFactsOf(
  db: EntityManager,
  applied: readonly Applied[],
  absent = new Map<number, Set<string>>(),
): Promise<MeritFacts[]> {
  const leadIds = applied.flatMap(({ content }) => content.centerId ?? []);
  const centerIds = [...leadIds, ...applied.flatMap(({ content }) => partnerCenterIdsOf(content))];
  const centers = new Map(
    (await db.findBy(EducationalCenter, { id: Any(centerIds) })).map((center) => [
      center.id,
      center,
    ]),
  );
  const familyNames = new Map(
    (await db.find(ProfessionalFamily)).map(({ id, name }) => [id, name]),
  );
  const firstAwards = await db.query<{ id: number; opensAt: Date }[]>(
    `SELECT project.center_id AS id, min(convocatoria.opens_at) AS "opensAt"
     FROM project JOIN convocatoria ON convocatoria.id = project.convocatoria_id
     WHERE project.center_id = ANY($1) AND ${projectIs(...FUNDED_STATUSES)} AND NOT ${convocatoriaIs('anulada')} GROUP BY 1`,
    [leadIds],
  );
  const firstAwardOf = new Map(firstAwards.map(({ id, opensAt }) => [id, opensAt]));
  return applied.map(({ project, form, content }) => ({
    ...{ form, content, centers, familyNames },
    absent: absent.get(project.id) ?? new Set(),
    wasAwarded:
      Number(firstAwardOf.get(content.centerId ?? 0) ?? Infinity) <
      Number(project.convocatoria.opensAt),
  }));
}

/** The merits of each submitted project that has any, by its id. The projects come with their names. */
export async function meritsOf(
  db: EntityManager,
  all: readonly ProjectBrief[],
): Promise<Map<number, ProjectMerit[]>> {
  const projects = all.filter(
    ({ projectType, versionInForceId }) => projectType.hasMerits && versionInForceId,
  );
  if (projects.length === 0) return new Map();
  const rubrics = await db.findBy(Rubric, {
    id: Any([...new Set(projects.map(({ projectType }) => projectType.rubricId ?? 0))]),
  });
  const meritsIn = new Map(rubrics.map(({ id, definition }) => [id, definition.merits ?? []]));
  // The answers are most of a version's bytes.
  const answers = [...meritsIn.values()].flat().some(({ source }) => source === 'answer');

  return new Map(
    await inBatches(projects, async (some) => {
      const ids = some.map(({ id }) => id);
      const versions = await versionsInForce(db, some, {
        select: {
          id: true,
          formVersionId: true,
          centerId: true,
          familyIds: true,
          team: true,
          partners: true,
          answers,
        },
      });
      const forms = await db.findBy(FormVersion, {
        id: Any([...new Set(versions.map(({ formVersionId }) => formVersionId))]),
      });
      const applied = some.map((project): Applied => {
        const content = versions.find(
          ({ id }) => id === project.versionInForceId,
        ) as ProjectVersion;
        return {
          project,
          content,
          form: (forms.find(({ id }) => id === content.formVersionId) as FormVersion).definition,
        };
      });
      const facts = await meritFactsOf(db, applied, await absentAddresses(db, ids, 'unaccepted'));
      const validations = groupedBy(
        await db.findBy(MeritValidation, { projectId: Any(ids) }),
        ({ projectId }) => projectId,
      );
      const frozen = groupedBy(
        await db.findBy(FrozenMerit, { projectId: Any(ids) }),
        ({ projectId }) => projectId,
      );
      return mapInTurns(some.entries(), ([index, { id, status, projectType }]) => {
        const merits = computedMerits(
          meritsIn.get(projectType.rubricId ?? 0) ?? [],
          facts[index] as MeritFacts,
        ).map((current) =>
          withValidation(
            withFrozen(
              current,
              frozen.get(id)?.find(({ meritId }) => meritId === current.merit.id),
            ),
            validations.get(id)?.find(({ meritId }) => meritId === current.merit.id),
            COMPETING_STATUSES.includes(status),
          ),
        );
        return [id, merits] as const;
      });
    }),
  );
}
