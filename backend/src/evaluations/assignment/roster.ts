import { Any, type EntityManager, In, MoreThanOrEqual } from 'typeorm';
import type { Convocatoria } from '../../model/convocatorias/convocatoria.entity.js';
import { CallEvaluator } from '../../model/evaluations/call-evaluator.entity.js';
import { Evaluation } from '../../model/evaluations/evaluation.entity.js';
import { Recusal } from '../../model/evaluations/recusal.entity.js';
import { ProjectVersion } from '../../model/proyectos/project-version.entity.js';
import type { Project } from '../../model/proyectos/project.entity.js';
import { authorIdsOf, hasStakeIn } from '../../model/proyectos/project.scope.js';
import { FormerCenter } from '../../model/users/former-center.entity.js';
import { activeRolesOf, fullName, User } from '../../model/users/user.entity.js';
import { usersHolding } from '../../model/users/user.scope.js';
import { READER_ROLES, type Role } from '../../platform/access/roles.js';
import { groupedBy } from '../../platform/grouped.js';
import { folded } from '../../platform/text/spanish.js';

export interface Reader {
  user: User;
  roles: Role[];
  terms: CallEvaluator | undefined;
  /** Every centre that they have had since the call opened. */
  centerIds: number[];
  familyIds: number[];
  /** The people that they declared, ready to compare. */
  people: string[];
}

interface Parties {
  centerId: number | null;
  centerIds: Set<number | null>;
  people: Set<string>;
  familyIds: number[];
}

const comparable = (nameOrEmail: string): string => folded(nameOrEmail).trim().replace(/\s+/g, ' ');
const pairKey = (projectId: number, userId: number): string => `${projectId}:${userId}`;

/** A call's evaluators and correctors, and what bars each of them from each of some projects. */
export class Roster {
  private constructor(
    readonly readers: Reader[],
    private readonly parties: Map<number, Parties>,
    private readonly barred: Map<string, string>,
    private readonly annulled: Set<string>,
  ) {}

  /** The projects are submitted ones of that call. */
  static async load(
    db: EntityManager,
    call: Pick<Convocatoria, 'id' | 'opensAt'>,
    projects: readonly Project[],
  ): Promise<Roster> {
    const projectId = Any(projects.map(({ id }) => id));
    const barred = new Map<string, string>();
    const annulled = new Set<string>();
    const freed = await db.find(Evaluation, {
      select: { id: true, projectId: true, evaluatorId: true, status: true },
      where: { projectId, status: In(['abstenida', 'anulada']) },
    });
    for (const seat of freed) {
      if (seat.status === 'abstenida')
        barred.set(pairKey(seat.projectId, seat.evaluatorId), 'Se ha abstenido en este proyecto.');
      else annulled.add(pairKey(seat.projectId, seat.evaluatorId));
    }
    for (const recusal of await db.findBy(Recusal, { projectId }))
      barred.set(
        pairKey(recusal.projectId, recusal.userId),
        'Tiene una recusación en este proyecto.',
      );
    return new Roster(await readersOf(db, call), await partiesOf(db, projects), barred, annulled);
  }

  reader(userId: number): Reader | undefined {
    return this.readers.find(({ user }) => user.id === userId);
  }

  conflictOf({ user, centerIds, terms, people }: Reader, project: Project): string | undefined {
    const parties = this.parties.get(project.id) as Parties;
    if (hasStakeIn(user.id, project)) return 'Participa en el proyecto.';
    if (user.educationalCenterId === parties.centerId) return 'Es del centro del proyecto.';
    if (parties.centerIds.has(user.educationalCenterId))
      return 'Es de un centro socio del proyecto.';
    if (centerIds.some((id) => parties.centerIds.has(id)))
      return 'Era del centro del proyecto con la convocatoria ya abierta.';
    if (terms?.declaredCenterIds.some((id) => parties.centerIds.has(id)))
      return 'Ha declarado un conflicto con un centro del proyecto.';
    if (people.some((person) => parties.people.has(person)))
      return 'Ha declarado un conflicto con alguien del proyecto.';
    return this.barred.size > 0 ? this.barred.get(pairKey(project.id, user.id)) : undefined;
  }

  /** No conflict, but the portal does not propose them again for it. */
  wasAnnulled({ user }: Reader, project: Project): boolean {
    return this.annulled.size > 0 && this.annulled.has(pairKey(project.id, user.id));
  }

  /** The professional families that they share. */
  affinityOf(reader: Reader, project: Project): number {
    return (
      this.parties.get(project.id)?.familyIds.filter((id) => reader.familyIds.includes(id))
        .length ?? 0
    );
  }
}

async function readersOf(
  db: EntityManager,
  call: Pick<Convocatoria, 'id' | 'opensAt'>,
): Promise<Reader[]> {
  const users = await usersHolding(db, READER_ROLES)
    .leftJoinAndSelect('user.educationalCenter', 'center')
    .innerJoinAndSelect('user.roleAssignments', 'assignment')
    .orderBy('user.lastName')
    .addOrderBy('user.firstName')
    .addOrderBy('user.id')
    .getMany();
  const allTerms = await db.findBy(CallEvaluator, { convocatoriaId: call.id });
  const former = groupedBy(
    await db.findBy(FormerCenter, { leftAt: MoreThanOrEqual(call.opensAt ?? new Date(0)) }),
    ({ userId }) => userId,
  );
  return users.map((user) => {
    const terms = allTerms.find(({ userId }) => userId === user.id);
    return {
      user,
      terms,
      roles: activeRolesOf(user),
      centerIds: former.get(user.id)?.map(({ centerId }) => centerId) ?? [],
      familyIds: [
        ...user.expertiseFamilyIds,
        ...(user.professionalFamilyId ? [user.professionalFamilyId] : []),
      ],
      people: terms?.declaredPeople.map(comparable) ?? [],
    };
  });
}

async function partiesOf(
  db: EntityManager,
  projects: readonly Project[],
): Promise<Map<number, Parties>> {
  const versions = await db.find(ProjectVersion, {
    select: {
      id: true,
      projectId: true,
      centerId: true,
      familyIds: true,
      team: true,
      partners: true,
    },
    where: { id: Any(projects.flatMap(({ versionInForceId }) => versionInForceId ?? [])) },
  });
  const authors = new Map(
    (await db.findBy(User, { id: Any(projects.flatMap(authorIdsOf)) })).map((user) => [
      user.id,
      [fullName(user), user.email],
    ]),
  );
  const authorsOf = new Map(
    projects.map((project) => [
      project.id,
      authorIdsOf(project).flatMap((id) => authors.get(id) ?? []),
    ]),
  );

  return new Map(
    versions.map(({ projectId, centerId, familyIds, team, partners }) => {
      const centerIds = new Set(
        [centerId, ...partners.map((partner) => partner.centerId)].filter((id) => id !== null),
      );
      const people = [
        ...(authorsOf.get(projectId) ?? []),
        ...team.flatMap(({ name, email }) => [name, email]),
      ];
      return [
        projectId,
        { centerId, centerIds, familyIds, people: new Set(people.map(comparable)) },
      ];
    }),
  );
}
