import { Any, type EntityManager } from 'typeorm';
import { absentAddresses } from '#model/endorsements/endorsement.scope';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { withPlainAddresses } from '#model/proyectos/content';
import type { ProjectVersion } from '#model/proyectos/project-version.entity';
import type { Project } from '#model/proyectos/project.entity';
import { FUNDED_STATUSES } from '#model/proyectos/project.lifecycle';
import { versionsInForce } from '#model/proyectos/versions-in-force';
import { maskedTaxId } from '#platform/text/tax-id';
import { flatMapInTurns } from '#platform/workers/in-turns';

/** With one of these, a project's team has its hours. */
export const WITH_HOURS = FUNDED_STATUSES.filter((status) => status !== 'incumplido');

/** A person in a project's team, with the weekly hours that their role is granted. */
export interface Member {
  project: Project;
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

/** Of each project's version in force, without those who deny being in it or have not accepted. */
export async function membersOf(
  db: EntityManager,
  projects: readonly Project[],
): Promise<Member[]> {
  const versions = await versionsInForce(db, projects, {
    select: { id: true, team: true, formVersion: true },
    relations: { formVersion: true },
  });
  const absent = await absentAddresses(
    db,
    projects.map(({ id }) => id),
    'unaccepted',
  );
  const centerIds = [...projects, ...versions.flatMap(({ team }) => team)].flatMap(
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
    return team
      .filter(({ email }, index) => team.findIndex((first) => first.email === email) === index)
      .filter(({ email }) => !absent.get(project.id)?.has(email))
      .map(({ name, email, taxId, centerId, role }) => {
        const center = centers.get(centerId ?? project.centerId ?? 0) as EducationalCenter;
        const granted = formVersion.definition.teamRoles.find(({ id }) => id === role);
        return {
          ...{ project, name, email },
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
