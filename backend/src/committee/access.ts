import { EntityManager, In, MoreThanOrEqual } from 'typeorm';
import { Roster } from '#evaluations/assignment/roster';
import { committeesOf } from '#model/committee/committee.scope';
import { Convocatoria, RESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { unlessDeciding } from '#model/convocatorias/convocatoria.lifecycle';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { LateApplicant } from '#model/convocatorias/late-applicant.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { UNSENT_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { unlessImpartial } from '#model/proyectos/impartiality';
import { Project } from '#model/proyectos/project.entity';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { User } from '#model/users/user.entity';
import { type Actor, isStaff } from '#platform/access/actor';
import { forbidden, found, notFound } from '#platform/http/api-error';
import { type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';

// Who may read a call as its committee does, and which of its projects.

/** A call as the staff, or one member of its committee, may read it. */
export interface CommitteeAccess {
  convocatoria: Convocatoria;
  /** The projects come without what says whose they are. */
  isBlind: boolean;
  /** Leaves out those with which the reader has a conflict. */
  readable(this: void, projects: readonly Project[]): Promise<Project[]>;
}

/** Why the actor cannot read the call's table now, although they are staff or one of its members. */
export async function unlessOpenTo(
  db: EntityManager,
  actor: Actor,
  convocatoria: Convocatoria,
): Promise<Refusal> {
  const { id, stage } = convocatoria;
  const barred = RESOLVED_STAGES.includes(stage)
    ? undefined
    : await unlessImpartial(db, actor, id, 'ver esta tabla');
  if (isStaff(actor)) return barred;
  const mayStillApply = await db.existsBy(LateApplicant, {
    convocatoriaId: id,
    userId: actor.userId,
    until: MoreThanOrEqual(actor.at),
  });
  return (
    unlessDeciding(convocatoria, actor.at) ??
    barred ??
    (mayStillApply
      ? forbidden('own_project', 'No puedes ver esta tabla mientras puedas presentar un proyecto.')
      : undefined)
  );
}

export async function accessTo(
  db: EntityManager,
  actor: Actor,
  convocatoriaId: number,
): Promise<CommitteeAccess> {
  const isMember =
    isStaff(actor) ||
    (await committeesOf(db, actor.userId).andWhere({ id: convocatoriaId }).getExists());
  if (!isMember) throw notFound('la comisión');
  const convocatoria = await visibleConvocatoria(db, actor, convocatoriaId);
  refuseWith(await unlessOpenTo(db, actor, convocatoria));
  return {
    convocatoria,
    isBlind:
      !isStaff(actor) && convocatoria.blindReview && !RESOLVED_STAGES.includes(convocatoria.stage),
    readable: async (projects) =>
      isStaff(actor)
        ? projects.filter((project) => !hasStakeIn(actor.userId, project))
        : withoutConflicts(db, actor, convocatoria, projects),
  };
}

/** An evaluator's conflicts bar a member too. One who also evaluates sees no other reading before sending their own. */
async function withoutConflicts(
  db: EntityManager,
  { userId }: Actor,
  convocatoria: Convocatoria,
  projects: readonly Project[],
): Promise<Project[]> {
  const roster = await Roster.load(
    db,
    convocatoria,
    projects,
    db.createQueryBuilder(User, 'user').where({ id: userId }),
  );
  const member = found(roster.reader(userId), 'la comisión');
  const unsent = await db.findBy(Evaluation, {
    evaluatorId: userId,
    status: In(UNSENT_EVALUATION_STATUSES),
  });
  const reading = new Set(unsent.map(({ projectId }) => projectId));
  return projects.filter(
    (project) =>
      !roster.conflictOf(member, project) &&
      !(project.status === 'admitido' && reading.has(project.id)),
  );
}
