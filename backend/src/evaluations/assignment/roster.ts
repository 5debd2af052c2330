import { Any, type EntityManager, MoreThanOrEqual, type SelectQueryBuilder } from 'typeorm';
import { memberIdsOf } from '#model/committee/committee.scope';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { ConvocatoriaEvaluator } from '#model/evaluations/convocatoria-evaluator.entity';
import type { Evaluation } from '#model/evaluations/evaluation.entity';
import { Recusal } from '#model/evaluations/recusal.entity';
import type { ProjectBrief } from '#model/proyectos/project-brief';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { outlinesOf, type VersionOutline } from '#model/proyectos/version-outlines';
import { evaluationIs } from '#model/status-sql';
import { FormerCenter } from '#model/users/former-center.entity';
import { activeRolesOf, fullName, User } from '#model/users/user.entity';
import { usersHolding } from '#model/users/user.scope';
import { READER_ROLES, type Role } from '#platform/access/roles';
import { readAnyhow } from '#platform/database/fast-reads';
import { prepared } from '#platform/database/prepared';
import { groupedBy } from '#platform/grouped';
import { comparable, type Parties, partiesOf } from './project-parties.js';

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

/** The seats that were freed, and the sent readings of those who are not among the readers. */
const UNUSUAL_SEATS = `SELECT project_id AS "projectId", evaluator_id AS "evaluatorId", status FROM evaluation
  WHERE project_id = ANY($1) AND (${evaluationIs('abstenida', 'anulada')}
    OR ${evaluationIs('enviada')} AND evaluator_id NOT IN (SELECT unnest($2::integer[])))`;

const pairKey = (projectId: number, userId: number): string => `${projectId}:${userId}`;

/** A call's evaluators and correctors, and what bars each of them from each of some projects. */
export class Roster {
  private readonly byId: Map<number, Reader>;

  private constructor(
    readonly readers: Reader[],
    /** They no longer evaluate, but what they sent on those projects still counts. */
    private readonly departed: Reader[],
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
    outlines?: Map<number | null, VersionOutline>,
  ): Promise<Roster> {
    const ids = projects.map(({ id }) => id);
    const readers = await readersOf(db, convocatoria, accounts);
    const barred = new Map<string, string>();
    const annulled = new Set<string>();
    const departedIds = new Set<number>();
    const unusual = await prepared<Pick<Evaluation, 'projectId' | 'evaluatorId' | 'status'>>(
      db,
      UNUSUAL_SEATS,
      [ids, readers.map(({ user }) => user.id)],
    );
    for (const { projectId, evaluatorId, status } of unusual) {
      if (status === 'enviada') departedIds.add(evaluatorId);
      else if (status === 'anulada') annulled.add(pairKey(projectId, evaluatorId));
      else barred.set(pairKey(projectId, evaluatorId), 'Se ha abstenido en este proyecto.');
    }
    for (const recusal of await db.findBy(Recusal, { projectId: Any(ids) }))
      barred.set(
        pairKey(recusal.projectId, recusal.userId),
        'Tiene una recusación en este proyecto.',
      );
    const departed = db
      .createQueryBuilder(User, 'user')
      .where('user.deletedAt IS NULL AND user.id = ANY(:departedIds)', {
        departedIds: [...departedIds],
      });
    return new Roster(
      readers,
      departedIds.size > 0 ? await readersOf(db, convocatoria, departed) : [],
      await partiesOf(db, projects, outlines ?? (await outlinesOf(db, projects))),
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
    return (
      this.firmConflictOf(reader, project) ??
      (this.sharesName(reader, project) ? NAMESAKE : undefined)
    );
  }

  /** Whether a matching name is all that bars this reader, which staff can lift. */
  isMereNamesake(reader: Reader, project: ProjectBrief): boolean {
    return this.conflictOf(reader, project) === NAMESAKE;
  }

  /** By their account, by their address whether it is proved or not, or by their whole name. */
  isInProject(userId: number, project: ProjectBrief): boolean {
    const reader = this.reader(userId) ?? this.departed.find(({ user }) => user.id === userId);
    return reader
      ? this.takesPart(reader, project) || this.sharesName(reader, project)
      : hasStakeIn(userId, project);
  }

  private firmConflictOf(reader: Reader, project: ProjectBrief): string | undefined {
    const { user, centerIds, terms, people } = reader;
    const parties = this.parties.get(project.id) as Parties;
    const isInvolved = (id: number): boolean =>
      parties.centerIds.includes(id) || parties.workplaceIds.includes(id);
    if (this.takesPart(reader, project)) return 'Participa en el proyecto.';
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
    return this.barred.size > 0 ? this.barred.get(pairKey(project.id, user.id)) : undefined;
  }

  private takesPart({ user, email }: Reader, project: ProjectBrief): boolean {
    return hasStakeIn(user.id, project) || this.lists(project, email);
  }

  private sharesName({ name, terms }: Reader, project: ProjectBrief): boolean {
    return this.lists(project, name) && !terms?.namesakeProjectIds.includes(project.id);
  }

  private lists({ id }: ProjectBrief, identity: string): boolean {
    const { people, disowned } = this.parties.get(id) as Parties;
    return people.includes(identity) && !disowned.includes(identity);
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
