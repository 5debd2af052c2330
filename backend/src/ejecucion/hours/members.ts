import { Any, EntityManager, IsNull, Not } from 'typeorm';
import { datedTeam, servesOn, type Stint } from '#ejecucion/changes/dated-team';
import { grantedChanges } from '#ejecucion/changes/granted-changes';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { absentAddresses } from '#model/endorsements/endorsement.scope';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { withPlainAddresses } from '#model/proyectos/content';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { FUNDED_STATUSES } from '#model/proyectos/project.lifecycle';
import { TeamLink } from '#model/proyectos/team-link.entity';
import { versionsInForce } from '#model/proyectos/versions-in-force';
import type { Day } from '#platform/clock/days';
import { maskedTaxId } from '#platform/text/tax-id';
import { flatMapInTurns } from '#platform/workers/in-turns';

/** With one of these, a project's team has its hours. */
export const WITH_HOURS = FUNDED_STATUSES.filter((status) => status !== 'incumplido');

/** One stint in a project's team, in words, with the weekly hours that its role is granted. */
export interface Member {
  project: Project;
  listed: Stint;
  /** It is false while they are asked to accept, and have not. */
  hasAccepted: boolean;
  name: string;
  email: string;
  /** Masked. */
  taxId: string;
  centerId: number;
  center: string;
  centerCode: string;
  role: string;
  teachingHours: number;
  otherHours: number;
}

/** Everybody who has been in each project's team or is going to be, without those who deny it. */
export async function teamsOf(db: EntityManager, projects: readonly Project[]): Promise<Member[]> {
  const ids = projects.map(({ id }) => id);
  const versions = await versionsInForce(db, projects, {
    select: { id: true, team: true, formVersion: true },
    relations: { formVersion: true },
  });
  const changes = await grantedChanges(db, ids, 'equipo');
  const [refused, unaccepted] = [
    await absentAddresses(db, ids, 'refused'),
    await absentAddresses(db, ids, 'unaccepted'),
  ];
  const disowned = await db.findBy(TeamLink, { projectId: Any(ids), disownedAt: Not(IsNull()) });
  const joiners = [...changes.values()].flat().flatMap(({ details }) => details.joins ?? []);
  const centerIds = [...projects, ...joiners, ...versions.flatMap(({ team }) => team)].flatMap(
    ({ centerId }) => centerId ?? [],
  );
  const centers = new Map(
    (await db.findBy(EducationalCenter, { id: Any(centerIds) })).map((center) => [
      center.id,
      center,
    ]),
  );
  const versionOf = new Map(versions.map((version) => [version.id, withPlainAddresses(version)]));
  return flatMapInTurns(projects, (project) => {
    const { team, formVersion } = versionOf.get(
      project.versionInForceId as number,
    ) as ProjectVersion;
    // A change is granted only once its newcomer has accepted, whatever they said of the application.
    const denies = ({ stint, email }: Stint): boolean =>
      stint
        ? disowned.some((link) => link.projectId === project.id && link.email === email)
        : Boolean(refused.get(project.id)?.has(email));
    return datedTeam(team, changes.get(project.id) ?? [])
      .filter((stint) => !denies(stint))
      .map((listed) => {
        const { stint, name, email, taxId, centerId, role } = listed;
        const center = centers.get(centerId ?? project.centerId ?? 0) as EducationalCenter;
        const granted = formVersion.definition.teamRoles.find(({ id }) => id === role);
        return {
          ...{ project, listed, name, email },
          hasAccepted: stint !== '' || !unaccepted.get(project.id)?.has(email),
          taxId: maskedTaxId(taxId),
          centerId: center.id,
          center: center.name,
          centerCode: center.code,
          role: granted?.title ?? role,
          teachingHours: granted?.teachingHours ?? 0,
          otherHours: granted?.otherHours ?? 0,
        };
      });
  });
}

/** Those who have their weekly hours on that day. Before or after the execution, its first or last day counts. */
export async function membersOn(
  db: EntityManager,
  projects: readonly Project[],
  today: Day,
): Promise<Member[]> {
  return (await teamsOf(db, projects)).filter(
    ({ project, listed, hasAccepted }) =>
      hasAccepted && servesOn(listed, dayWithin(project.convocatoria, today)),
  );
}

export function dayWithin({ executionStartsOn, executionEndsOn }: Convocatoria, day: Day): Day {
  if (executionStartsOn && day < executionStartsOn) return executionStartsOn;
  return executionEndsOn && day > executionEndsOn ? executionEndsOn : day;
}
