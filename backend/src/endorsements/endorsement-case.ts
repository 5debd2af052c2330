import { EntityManager, type SelectQueryBuilder } from 'typeorm';
import type { NotifiedTerm } from '#deadlines/notified-term';
import { ProjectTerm } from '#model/deadlines/project-term.entity';
import { Endorsement } from '#model/endorsements/endorsement.entity';
import type { EndorsementFacts } from '#model/endorsements/endorsement.lifecycle';
import { IS_CURRENT, IS_ENDORSER } from '#model/endorsements/endorsement.scope';
import { lockProject } from '#model/proyectos/project-case';
import type { ProjectFacts } from '#model/proyectos/project.lifecycle';
import { isAuthorSql, withProjectNames } from '#model/proyectos/project.scope';
import { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import { type Actor, isStaff } from '#platform/access/actor';
import type { Day } from '#platform/clock/days';
import { found } from '#platform/http/api-error';
import { stampOf } from '#platform/saves/seen';

export function endorsementsWithNames(db: EntityManager): SelectQueryBuilder<Endorsement> {
  return withProjectNames(
    db
      .createQueryBuilder(Endorsement, 'endorsement')
      .innerJoinAndSelect('endorsement.project', 'project'),
  )
    .leftJoinAndSelect('endorsement.center', 'party')
    .leftJoinAndSelect('endorsement.file', 'file')
    .leftJoin('endorsement.version', 'version')
    .addSelect(['version.id', 'version.number', 'version.digest']);
}

export function currentEndorsements(db: EntityManager, projectId: number): Promise<Endorsement[]> {
  return endorsementsWithNames(db)
    .where(`project.id = :projectId AND ${IS_CURRENT}`, { projectId })
    .orderBy('endorsement.id')
    .getMany();
}

export function factsOf(
  endorsement: Endorsement,
  { parties, isOwn }: Pick<ProjectFacts, 'parties' | 'isOwn'>,
): EndorsementFacts {
  const { status, kind, supersededAt, project } = endorsement;
  return {
    ...{ status, kind, parties, isOwn },
    isSuperseded: supersededAt !== null,
    isOfChange: endorsement.changeId !== null,
    projectStatus: project.status,
    convocatoriaStage: project.convocatoria.stage,
  };
}

/** For whoever it asks, be it in the portal or with a link. */
export const AS_ENDORSER = { parties: ['endorser'], isOwn: false } as const;

/** Takes the lock of its project, and reads it again as the previous holder left it. */
export async function lockedEndorsement(
  tx: EntityManager,
  read: () => Promise<Endorsement>,
): Promise<Endorsement> {
  await lockProject(tx, (await read()).project);
  return read();
}

/** For staff, and for the project's authors. */
export async function overseenEndorsement(
  db: EntityManager,
  actor: Actor,
  id: number,
): Promise<Endorsement> {
  const query = endorsementsWithNames(db).where('endorsement.id = :id', { id });
  if (!isStaff(actor)) query.andWhere(isAuthorSql(actor), { actorId: actor.userId });
  return found(await query.getOne(), 'el visto bueno');
}

export async function endorsementAskedOf(
  db: EntityManager,
  { userId }: Actor,
  today: Day,
  id: number,
): Promise<Endorsement> {
  const query = endorsementsWithNames(db).where(`endorsement.id = :id AND ${IS_ENDORSER}`, {
    id,
    today,
    actorId: userId,
  });
  return found(await query.getOne(), 'el visto bueno');
}

/** An answer or a decision names the version that its author read. */
export function endorsementStamp({ id, status, project }: Endorsement): string {
  return stampOf([id, status, project.versionInForceId]);
}

/** The project's term, unless a subsanación that asks for this endorsement ends no later. A change has none. */
export async function termToAnswer(
  db: EntityManager,
  { projectId, partyKey, changeId }: Endorsement,
): Promise<NotifiedTerm | null> {
  if (changeId) return null;
  const term = await db.findOneBy(ProjectTerm, { projectId, kind: 'visto_bueno' });
  const subsanacion = await db.findOneBy(Subsanacion, {
    projectId,
    status: 'pendiente',
    items: { target: `endorsement:${partyKey}` },
  });
  return term && subsanacion && subsanacion.deadline <= term.deadline ? subsanacion : term;
}
