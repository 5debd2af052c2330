// Who and which centres stand behind each project, ready to compare with an evaluator's.
import { Any, type EntityManager, IsNull, Not } from 'typeorm';
import { withPlainAddresses } from '#model/proyectos/content';
import type { Project } from '#model/proyectos/project.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { TeamLink } from '#model/proyectos/team-link.entity';
import { versionsInForce } from '#model/proyectos/versions-in-force';
import { fullName, User } from '#model/users/user.entity';
import { inBatches } from '#platform/database/batches';
import { groupedBy } from '#platform/grouped';
import { folded } from '#platform/text/spanish';
import { mapInTurns } from '#platform/workers/in-turns';

export interface Parties {
  centerId: number | null;
  /** The lead centre and the partners. */
  centerIds: Set<number | null>;
  /** Where its authors and the members of its team work. */
  workplaceIds: Set<number | null>;
  /** The names and addresses of its authors and its team. */
  people: Set<string>;
  /** The details of members who have said that they are not in the team. */
  disowned: Set<string>;
  familyIds: number[];
}

/** Without accents, case, punctuation or word order, so that «Mesa Ruiz, Ana» is «Ana Mesa Ruiz». */
export function comparable(nameOrEmail: string): string {
  return folded(nameOrEmail)
    .split(nameOrEmail.includes('@') ? /\s+/ : /[\s,.\p{Dash}]+/u)
    .filter(Boolean)
    .sort()
    .join(' ');
}

/** Reads each project's people and centres from its version in force. */
export async function partiesOf(
  db: EntityManager,
  projects: readonly Project[],
): Promise<Map<number, Parties>> {
  const versions = await versionsInForce(db, projects, {
    select: {
      id: true,
      projectId: true,
      centerId: true,
      familyIds: true,
      team: true,
      partners: true,
    },
  });
  const accounts = await inBatches([...new Set(projects.flatMap(authorIdsOf))], (ids) =>
    db.find(User, {
      select: { id: true, firstName: true, lastName: true, email: true, educationalCenterId: true },
      where: { id: Any(ids) },
    }),
  );
  const accountOf = new Map(accounts.map((user) => [user.id, user]));
  const authorIds = new Map(projects.map((project) => [project.id, authorIdsOf(project)]));
  const disownedLinks = groupedBy(
    await db.findBy(TeamLink, { projectId: Any([...authorIds.keys()]), disownedAt: Not(IsNull()) }),
    ({ projectId }) => projectId,
  );

  return new Map(
    await mapInTurns(
      versions.map(withPlainAddresses),
      ({ projectId, centerId, familyIds, team, partners }) => {
        const authors = (authorIds.get(projectId) ?? [])
          .flatMap((id) => accountOf.get(id) ?? [])
          .map((user) => ({
            name: fullName(user),
            email: user.email,
            centerId: user.educationalCenterId,
          }));
        const gone = team.filter((member) =>
          disownedLinks.get(projectId)?.some(({ email }) => email === member.email),
        );
        const present = [...authors, ...team.filter((member) => !gone.includes(member))];
        const parties: Parties = {
          centerId,
          familyIds,
          centerIds: centersOf([{ centerId }, ...partners]),
          workplaceIds: centersOf(present),
          people: identitiesOf([...authors, ...team]),
          disowned: identitiesOf(gone),
        };
        return [projectId, parties] as const;
      },
    ),
  );
}

function centersOf(holders: readonly { centerId: number | null }[]): Set<number | null> {
  return new Set(holders.flatMap(({ centerId }) => centerId ?? []));
}

function identitiesOf(people: readonly { name: string; email: string }[]): Set<string> {
  return new Set(people.flatMap(({ name, email }) => [name, email].map(comparable)));
}
