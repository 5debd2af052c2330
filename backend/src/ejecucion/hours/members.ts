import { Any, type EntityManager, IsNull, Not } from 'typeorm';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { withPlainAddresses } from '#model/proyectos/content';
import type { ProjectVersion } from '#model/proyectos/project-version.entity';
import type { Project } from '#model/proyectos/project.entity';
import { TeamLink } from '#model/proyectos/team-link.entity';
import { versionsInForce } from '#model/proyectos/versions-in-force';
import { maskedTaxId } from '#platform/text/tax-id';
import { flatMapInTurns } from '#platform/workers/in-turns';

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

/** Of each project's version in force, without those who have said that they are not in it. */
export async function membersOf(
  db: EntityManager,
  projects: readonly Project[],
): Promise<Member[]> {
  const versions = await versionsInForce(db, projects, {
    select: { id: true, team: true, formVersion: true },
    relations: { formVersion: true },
  });
  const disowned = await db.findBy(TeamLink, {
    projectId: Any(projects.map(({ id }) => id)),
    disownedAt: Not(IsNull()),
  });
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
      .filter(
        ({ email }) =>
          !disowned.some((link) => link.projectId === project.id && link.email === email),
      )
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
