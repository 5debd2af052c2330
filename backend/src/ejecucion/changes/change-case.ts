import { EntityManager, In } from 'typeorm';
import { type Member, teamsOf } from '#ejecucion/hours/members';
import { ledgerOf, type ProjectLedger } from '#ejecucion/money/ledgers';
import type { FormDefinition } from '#model/convocatorias/form';
import { ProjectTerm } from '#model/deadlines/project-term.entity';
import type { ChangeDetails } from '#model/ejecucion/change.entity';
import { Delivery } from '#model/ejecucion/delivery.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import type { ProjectCase } from '#model/proyectos/project-case';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { fullName, User } from '#model/users/user.entity';
import type { Day } from '#platform/clock/days';
import { namesIn } from '#proyectos/content/content-view';
import { formAfter } from '#proyectos/content/current-caps';
import { versionOf } from '#proyectos/content/stored-content';

/** All that a change to one project is checked against and worded with. */
export interface ChangeCase extends ProjectCase {
  form: FormDefinition;
  /** Without those who have said that they are not in it. */
  team: Member[];
  ledger: ProjectLedger;
  deliveries: Delivery[];
  justificationTerm: ProjectTerm | null;
  centerNames: Map<number, string>;
  /** Its owner, its co-authors, and whoever its changes name as an owner. */
  people: Map<number, string>;
  zone: string;
  today: Day;
}

/** `changes` are those that will be worded. */
export async function changeCaseOf(
  db: EntityManager,
  projectCase: ProjectCase,
  changes: readonly ChangeDetails[],
  { zone, today }: Pick<ChangeCase, 'zone' | 'today'>,
): Promise<ChangeCase> {
  const { project } = projectCase;
  const { id: projectId } = project;
  const ledger = await ledgerOf(db, project);
  const joiners = changes.flatMap(
    (change) => (change.kind === 'equipo' && change.joins?.centerId) || [],
  );
  const owners = changes.flatMap((change) =>
    change.kind === 'responsable' ? [change.formerOwnerId, change.ownerId] : [],
  );
  const users = await db.findBy(User, { id: In([...authorIdsOf(project), ...owners]) });
  return {
    ...{ ...projectCase, ledger, zone, today },
    form: await formAfter(db, await versionOf(db, project.versionInForceId)),
    team: await teamsOf(db, [project]),
    deliveries: await db.find(Delivery, {
      where: { projectId },
      order: { deadline: 'ASC', id: 'ASC' },
    }),
    justificationTerm: await db.findOneBy(ProjectTerm, { projectId, kind: 'justificacion' }),
    centerNames: await namesIn(db, EducationalCenter, [...ledger.budget.centerIds, ...joiners]),
    people: new Map(users.map((user) => [user.id, fullName(user)])),
  };
}
