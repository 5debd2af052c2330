// A call's projects with the outcome that each has now. The ranking and every list are drawn from it.
import type { EntityManager } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { territoryOf } from '#model/master-records/educational-center.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { Project } from '#model/proyectos/project.entity';
import { submittedIn } from '#model/proyectos/project.scope';
import { outlinesOf, type VersionOutline } from '#model/proyectos/version-outlines';
import {
  AWAITS_ADMISSION,
  type ExclusionCause,
  type ListHeading,
  type ListRow,
  type Outcome,
  OUTCOMES,
  type Pool,
  type RowDetail,
} from '#model/resoluciones/list-content';
import { fullName } from '#model/users/user.entity';
import { stampOf } from '#platform/saves/seen';
import { folded } from '#platform/text/spanish';
import { maskedTaxId, withTaxIdsMasked } from '#platform/text/tax-id';
import { plainEmail } from '#platform/text/tidy';
import { mapInTurns } from '#platform/workers/in-turns';

export interface Entry {
  project: Project;
  row: ListRow;
  detail: RowDetail;
}

/** A project with something that can still change its place. */
export interface Unsettled<P = Project> {
  project: P;
  reasons: string[];
}

export interface ConvocatoriaTable {
  heading: ListHeading;
  entries: Entry[];
  unsettled: Unsettled[];
}

export interface Applicant {
  project: Project;
  /** The version in force, without its answers. */
  version: VersionOutline;
  families: string[];
}

const WHY_OUT: Partial<Record<Outcome, string>> = {
  desistido: 'No atendió una subsanación en plazo.',
  retirado: 'Retirada por quien la presentó.',
};

export async function applicantsOf(
  db: EntityManager,
  convocatoriaId: number,
): Promise<Applicant[]> {
  return asApplicants(db, await submittedIn(db, convocatoriaId));
}

export async function asApplicants(
  db: EntityManager,
  projects: readonly Project[],
): Promise<Applicant[]> {
  const outlines = await outlinesOf(db, projects);
  const families = await db.find(ProfessionalFamily, { order: { name: 'ASC' } });
  return mapInTurns(projects, (project) => {
    const version = outlines.get(project.versionInForceId) as VersionOutline;
    const own = families.filter(({ id }) => version.familyIds.includes(id));
    return { project, version, families: own.map(({ name }) => name) };
  });
}

/** With no score. An exclusion shows its coded reasons, and not the remark written to its owner. */
export function plainEntry({ project, version, families }: Applicant, outcome: Outcome): Entry {
  const { id, title, projectType, center, owner, exclusion } = project;
  const requested = project.requestedAmount ?? 0;
  const ownerInTeam = version.team.find(
    ({ email, name }) =>
      plainEmail(email) === owner.email || folded(name) === folded(fullName(owner)),
  );
  const causes = exclusion?.reasons.map(({ code, title: cause }) => `${code}: ${cause}`);
  return {
    project,
    row: {
      projectId: id,
      registryNumber: project.registryNumber ?? 0,
      title: withTaxIdsMasked(title),
      projectType: projectType.name,
      center: center?.name ?? '',
      centerCode: center?.code ?? '',
      island: territoryOf(center),
      families,
      owner: withTaxIdsMasked(fullName(owner)),
      ownerTaxId: maskedTaxId(ownerInTeam?.taxId ?? ''),
      outcome,
      poolId: null,
      position: null,
      score: null,
      remark: null,
      requested,
      eligible: requested,
      awarded: 0,
      notes: causes ?? [WHY_OUT[outcome] ?? []].flat(),
    },
    detail: {
      explanation: '',
      creditLeft: null,
      maxScore: null,
      readings: 0,
      criteria: [],
      struckLines: [],
    },
  };
}

/** Everyone reads the committee's amount, and only the project's authors and the staff its words. */
export function withDecision(
  { project, row, detail }: Entry,
  { amount, reason, conditions }: { amount: number | null; reason?: string; conditions: string },
): Entry {
  return {
    project,
    row: {
      ...row,
      committeeAmount: amount ?? undefined,
      conditionsStamp: conditions ? stampOf([project.id, conditions]) : undefined,
    },
    detail: {
      ...detail,
      committeeReason: reason,
      conditions: conditions || undefined,
    },
  };
}

export function headingOf(
  { title, credit, allocationRule }: Pick<Convocatoria, 'title' | 'credit' | 'allocationRule'>,
  pools: Pool[],
  entries: readonly Entry[],
): ListHeading {
  const causes = new Map<string, ExclusionCause>(
    entries.flatMap(({ project }) =>
      (project.exclusion?.reasons ?? []).map((cause) => [cause.code, cause] as const),
    ),
  );
  return {
    ...{ callTitle: title, credit, allocationRule, pools },
    causes: [...causes.values()].sort((a, b) => a.code.localeCompare(b.code, 'es')),
  };
}

/** Sorts by outcome, then by pool and position, and then by registry number. */
export function inListOrder(pools: readonly Pool[], entries: readonly Entry[]): Entry[] {
  const keysOf = ({ row }: Entry): number[] => [
    OUTCOMES.indexOf(row.outcome),
    pools.findIndex(({ id }) => id === row.poolId),
    row.position ?? Number.MAX_SAFE_INTEGER,
    row.registryNumber,
  ];
  return entries
    .map((entry) => ({ entry, keys: keysOf(entry) }))
    .sort((a, b) => a.keys.reduce((order, key, index) => order || key - (b.keys[index] ?? 0), 0))
    .map(({ entry }) => entry);
}

/** Who is in and who is out. It holds nothing of scores or struck lines. */
export async function admissionTable(
  db: EntityManager,
  convocatoria: Convocatoria,
): Promise<ConvocatoriaTable> {
  const applicants = await applicantsOf(db, convocatoria.id);
  const waits = ({ project }: Applicant): boolean => project.status === 'presentado';
  const entries = await mapInTurns(applicants, (applicant) =>
    plainEntry(applicant, waits(applicant) ? 'pendiente' : (applicant.project.status as Outcome)),
  );
  return {
    heading: headingOf(convocatoria, [], entries),
    entries: inListOrder([], entries),
    unsettled: applicants
      .filter(waits)
      .map(({ project }) => ({ project, reasons: [AWAITS_ADMISSION] })),
  };
}
