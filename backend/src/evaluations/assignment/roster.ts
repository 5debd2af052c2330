import { type EntityManager, MoreThanOrEqual, type SelectQueryBuilder } from 'typeorm';
import { memberIdsOf } from '#model/committee/committee.scope';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { ConvocatoriaEvaluator } from '#model/evaluations/convocatoria-evaluator.entity';
import type { Evaluation } from '#model/evaluations/evaluation.entity';
import type { ProjectBrief } from '#model/proyectos/project-brief';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { outlinesOf } from '#model/proyectos/version-outlines';
import { evaluationIs } from '#model/status-sql';
import { FormerCenter } from '#model/users/former-center.entity';
import { activeRolesOf, fullName, type User } from '#model/users/user.entity';
import { usersHolding } from '#model/users/user.scope';
import { READER_ROLES, type Role } from '#platform/access/roles';
import { readAnyhow } from '#platform/database/fast-reads';
import { prepared } from '#platform/database/prepared';
import { groupedBy } from '#platform/grouped';
import { mapInTurns } from '#platform/workers/in-turns';
import { comparable, lists, type Parties, partiesOf } from './project-parties.js';

export interface Reader {
  user: User;
  roles: Role[];
  terms: ConvocatoriaEvaluator | undefined;
  /** Every centre that they have had since the call opened. */
  centerIds: number[];
  familyIds: number[];
  /** The people that they declared, ready to compare. */
  people: string[];
  /** Their own name and address, likewise. */
  name: string;
  email: string;
}

const NAMESAKE = 'Se llama igual que alguien del proyecto.';

type Bar = Pick<Evaluation, 'projectId' | 'evaluatorId'> & {
  cause: 'abstenida' | 'anulada' | 'recusal';
};

/** A call's freed seats and recusals. A recusal comes last, since it is the reason to give if there are two. */
const BARS = `SELECT project_id AS "projectId", evaluator_id AS "evaluatorId", cause
  FROM (SELECT project_id, evaluator_id, status AS cause FROM evaluation WHERE ${evaluationIs('abstenida', 'anulada')}
    UNION ALL SELECT project_id, user_id, 'recusal' FROM recusal) bar
    JOIN project ON project.id = project_id
  WHERE convocatoria_id = $1 ORDER BY cause = 'recusal'`;

const pairKey = (projectId: number, userId: number): string => `${projectId}:${userId}`;

/** A call's evaluators and correctors, and what bars each of them from each of some projects. */
export class Roster {
  private readonly byId: Map<number, Reader>;

  private constructor(
    readonly readers: Reader[],
    private readonly parties: Map<number, Parties>,
    private readonly barred: Map<string, string>,
    private readonly annulled: Set<string>,
    private readonly committeeIds: number[],
  ) {
    this.byId = new Map(readers.map((reader) => [reader.user.id, reader]));
  }

  /** The projects are submitted ones of that call. By default it is about every evaluador and corrector. */
  static async load(
    db: EntityManager,
    convocatoria: Pick<Convocatoria, 'id' | 'opensAt'>,
    projects: readonly ProjectBrief[],
    accounts = usersHolding(db, READER_ROLES),
  ): Promise<Roster> {
    const readers = await readersOf(db, convocatoria, accounts);
    const barred = new Map<string, string>();
    const annulled = new Set<string>();
    const bars = await prepared<Bar>(db, BARS, [convocatoria.id]);
    for (const { projectId, evaluatorId, cause } of bars) {
      const pair = pairKey(projectId, evaluatorId);
      if (cause === 'anulada') annulled.add(pair);
      else if (cause === 'abstenida') barred.set(pair, 'Se ha abstenido en este proyecto.');
      else barred.set(pair, 'Tiene una recusación en este proyecto.');
    }
    return new Roster(
      readers,
      await partiesOf(db, convocatoria.id, projects, await outlinesOf(db, projects)),
      barred,
      annulled,
      memberIdsOf(
        await db.findOneOrFail(Convocatoria, {
          select: { id: true, committee: true },
          where: { id: convocatoria.id },
        }),
      ),
    );
  }

  reader(userId: number): Reader | undefined {
    return this.byId.get(userId);
  }

  /** Why they cannot be given the project to read or to review. */
  obstacleFor(reader: Reader, project: ProjectBrief): string | undefined {
    return reader.user.username === null
      ? 'Aún no ha activado su cuenta.'
      : this.conflictOf(reader, project);
  }

  conflictOf(reader: Reader, project: ProjectBrief): string | undefined {
    return this.conflictGiven(this.parties.get(project.id) as Parties, reader, project);
  }

  /** In how many of these projects each of these readers has a conflict. */
  async conflictCounts(
    readers: readonly Reader[],
    projects: readonly ProjectBrief[],
  ): Promise<number[]> {
    const counts = readers.map(() => 0);
    // Taking each project once is several times faster than going through the call for each reader.
    await mapInTurns(projects, (project) => {
      const parties = this.parties.get(project.id) as Parties;
      readers.forEach((reader, index) => {
        if (this.conflictGiven(parties, reader, project)) counts[index] = (counts[index] ?? 0) + 1;
      });
    });
    return counts;
  }

  /** Whether a matching name is all that bars this reader, which staff can lift. */
  isMereNamesake(reader: Reader, project: ProjectBrief): boolean {
    return this.conflictOf(reader, project) === NAMESAKE;
  }

  private conflictGiven(
    parties: Parties,
    reader: Reader,
    project: ProjectBrief,
  ): string | undefined {
    const { user, centerIds, terms, people, name, email } = reader;
    const isInvolved = (id: number): boolean =>
      parties.centerIds.includes(id) || parties.workplaceIds.includes(id);
    if (hasStakeIn(user.id, project) || lists(parties, email)) return 'Participa en el proyecto.';
    if (user.educationalCenterId === parties.centerId) return 'Es del centro del proyecto.';
    if (parties.centerIds.includes(user.educationalCenterId))
      return 'Es de un centro socio del proyecto.';
    if (parties.workplaceIds.includes(user.educationalCenterId))
      return 'Es del mismo centro que alguien del equipo.';
    if (centerIds.some(isInvolved))
      return 'Era del centro del proyecto con la convocatoria ya abierta.';
    if (terms?.declaredCenterIds.some(isInvolved))
      return 'Ha declarado un conflicto con un centro del proyecto.';
    if (people.some((person) => parties.people.includes(person)))
      return 'Ha declarado un conflicto con alguien del proyecto.';
    const bar = this.barred.size > 0 && this.barred.get(pairKey(project.id, user.id));
    if (bar) return bar;
    const isNamesake = lists(parties, name) && !terms?.namesakeProjectIds.includes(project.id);
    return isNamesake ? NAMESAKE : undefined;
  }

  /** An annulled reading is no conflict, but the portal does not propose that reader again. */
  wasAnnulled({ user }: Reader, project: ProjectBrief): boolean {
    return this.annulled.size > 0 && this.annulled.has(pairKey(project.id, user.id));
  }

  /** The committee's table shows the readings that are sent, so a member's later one would not be independent. */
  maySeeReadings({ user }: Reader, { sent }: { sent: readonly unknown[] }): boolean {
    return sent.length > 0 && this.committeeIds.includes(user.id);
  }

  /** The professional families that they share. */
  affinityOf(reader: Reader, project: ProjectBrief): number {
    return (
      this.parties.get(project.id)?.familyIds.filter((id) => reader.familyIds.includes(id))
        .length ?? 0
    );
  }
}

async function readersOf(
  db: EntityManager,
  convocatoria: Pick<Convocatoria, 'id' | 'opensAt'>,
  accounts: SelectQueryBuilder<User>,
): Promise<Reader[]> {
  accounts
    .leftJoinAndSelect('user.educationalCenter', 'center')
    .innerJoinAndSelect('user.roleAssignments', 'assignment')
    .orderBy('user.lastName')
    .addOrderBy('user.firstName')
    .addOrderBy('user.id');
  const users = await readAnyhow(db, accounts);
  if (users.length === 0) return [];
  const allTerms = await db.findBy(ConvocatoriaEvaluator, { convocatoriaId: convocatoria.id });
  const termsOf = new Map(allTerms.map((terms) => [terms.userId, terms]));
  const former = groupedBy(
    await db.findBy(FormerCenter, { leftAt: MoreThanOrEqual(convocatoria.opensAt ?? new Date(0)) }),
    ({ userId }) => userId,
  );
  return users.map((user) => {
    const terms = termsOf.get(user.id);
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
      name: comparable(fullName(user)),
      email: comparable(user.email),
    };
  });
}
