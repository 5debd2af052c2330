import { EntityManager } from 'typeorm';
import { periodInWords, servedIn, type Stint, stintKey } from '#ejecucion/changes/dated-team';
import { type Granted, grantedChanges } from '#ejecucion/changes/granted-changes';
import { type Member, teamsOf } from '#ejecucion/hours/members';
import { milestonesOf } from '#ejecucion/milestones';
import { typePlanOf } from '#ejecucion/plan/stored-plan';
import type { CertificateContent } from '#model/ejecucion/certificate.entity';
import type { OwnerChange } from '#model/ejecucion/change.entity';
import { Project } from '#model/proyectos/project.entity';
import { changeIs } from '#model/status-sql';
import { fullName, User } from '#model/users/user.entity';
import { addDays, dayOf } from '#platform/clock/days';
import { invalidFields } from '#platform/http/api-error';
import { hoursServed, type Period } from '#platform/text/hours-served';
import { folded } from '#platform/text/spanish';
import { CertifiedPersonDto } from './certificate.dto.js';

/** Somebody who can be certified for one stint, with the days that the changes say that they served. */
export interface Holder
  extends
    Period,
    Pick<Member, 'name' | 'email' | 'taxId' | 'center' | 'role' | 'teachingHours' | 'otherHours'> {
  stint: string;
  /** For serving the whole execution. */
  wholeHours: number;
}

export const OWNERS_ROLE = 'Responsable del proyecto';

export interface Certifiable {
  execution: Period;
  holders: Holder[];
  /** Its team or its owner has changed since the award. */
  hasChanged: boolean;
}

/** A call that sets no period of execution has it run from the acceptance to the justification. */
async function executionOf(
  db: EntityManager,
  { id, convocatoria }: Project,
  zone: string,
  now: Date,
): Promise<Period> {
  const { acceptedAt, justifiedAt } = await milestonesOf(db, id);
  const { executionStartsOn, executionEndsOn } = convocatoria;
  const [first, last] = [
    executionStartsOn ?? dayOf(acceptedAt ?? now, zone),
    executionEndsOn ?? dayOf(justifiedAt ?? now, zone),
  ];
  return first <= last
    ? { firstDay: first, lastDay: last }
    : { firstDay: executionStartsOn ?? last, lastDay: executionStartsOn ?? last };
}

/** Each owner leads until the day before the next one does. */
function ownerStints(
  ownerId: number,
  changes: readonly Pick<Granted<OwnerChange>, 'id' | 'details'>[],
): (Pick<Stint, 'stint' | 'firstDay' | 'lastDay'> & { userId: number })[] {
  const stints = [
    { userId: changes[0]?.details.formerOwnerId ?? ownerId, stint: '', firstDay: null },
    ...changes.map(({ id, details }) => ({
      userId: details.ownerId,
      stint: String(id),
      firstDay: details.firstDay,
    })),
  ];
  return stints.map((stint, index) => {
    const [next] = changes
      .slice(index)
      .map(({ details }) => details.firstDay)
      .sort();
    return { ...stint, lastDay: next ? addDays(next, -1) : null };
  });
}

/** The members who have accepted, and each owner who is not one of them. */
export async function certifiableIn(
  db: EntityManager,
  project: Project,
  zone: string,
  now: Date,
): Promise<Certifiable> {
  const { id: projectId } = project;
  const execution = await executionOf(db, project, zone, now);
  const { certifiedHours, roleHours } = await typePlanOf(db, project.projectTypeId);
  const team = await teamsOf(db, [project]);
  const members = team.flatMap(
    ({
      listed,
      hasAccepted,
      name,
      email,
      taxId,
      center,
      role,
      teachingHours,
      otherHours,
    }): Holder[] => {
      const served = hasAccepted && servedIn(execution, listed);
      const wholeHours =
        roleHours.find(({ roleId }) => roleId === listed.role)?.hours ?? certifiedHours;
      return served
        ? [
            {
              ...served,
              stint: listed.stint,
              wholeHours,
              name,
              email,
              taxId,
              center,
              role,
              teachingHours,
              otherHours,
            },
          ]
        : [];
    },
  );
  const handovers = (await grantedChanges(db, [projectId], 'responsable')).get(projectId) ?? [];
  const owners: Holder[] = [];
  for (const { userId, stint, ...days } of ownerStints(project.ownerId, handovers)) {
    const owner = await db.findOneByOrFail(User, { id: userId });
    const isListed =
      project.teamUserIds.includes(userId) ||
      team.some(
        ({ name, email, hasAccepted }) =>
          hasAccepted && (email === owner.email || folded(name) === folded(fullName(owner))),
      );
    const served = !isListed && !owner.deletedAt && servedIn(execution, days);
    if (served)
      owners.push({
        ...{
          ...served,
          stint,
          name: fullName(owner),
          email: owner.email,
          taxId: '',
          center: project.center?.name ?? '',
        },
        ...{ role: OWNERS_ROLE, teachingHours: 0, otherHours: 0, wholeHours: certifiedHours },
      });
  }
  const hasChanged =
    handovers.length > 0 || team.some(({ listed }) => listed.firstDay ?? listed.lastDay);
  return { execution, hasChanged, holders: [...owners, ...members] };
}

export function servedBy(
  holder: Holder,
  execution: Period,
): NonNullable<CertificateContent['served']> {
  return {
    firstDay: holder.firstDay,
    lastDay: holder.lastDay,
    hours: hoursServed(holder.wholeHours, execution, holder),
  };
}

/** The holders that staff have chosen, with their corrections. */
export function confirmedHolders(
  execution: Period,
  holders: readonly Holder[],
  people: readonly CertifiedPersonDto[],
): Holder[] {
  return people.map((person, index) => {
    const holder = holders.find((one) => stintKey(one) === person.key);
    if (!holder || people.findIndex(({ key }) => key === person.key) < index)
      throw invalidFields({
        [`people.${index}.key`]:
          'Esa persona está repetida, no es del equipo o ya tiene su certificado.',
      });
    const { name = holder.name, firstDay = holder.firstDay, lastDay = holder.lastDay } = person;
    if (firstDay < execution.firstDay || lastDay > execution.lastDay || lastDay < firstDay)
      throw invalidFields({
        [`people.${index}.lastDay`]: `El periodo de ${name} tiene que estar dentro de la ejecución, ${periodInWords(execution)}, y no acabar antes de empezar.`,
      });
    return { ...holder, name, firstDay, lastDay };
  });
}

/** In SQL: each account that holds an address of a project, as a member or as its owner, now or formerly. */
export const HELD_ADDRESSES = `
  SELECT project_id, email, user_id FROM team_link WHERE email IS NOT NULL AND disowned_at IS NULL
  UNION ALL SELECT led.project_id, account.email, account.id FROM app_user account JOIN (
    SELECT id AS project_id, owner_id FROM project
    UNION ALL SELECT project_id, (details ->> 'formerOwnerId')::integer FROM project_change change WHERE ${changeIs('concedido')}
  ) led ON led.owner_id = account.id`;
