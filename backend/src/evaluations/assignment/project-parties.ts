// Who and which centres stand behind each project, ready to compare with an evaluator's.
import { Any, type EntityManager, IsNull, Not } from 'typeorm';
import type { ProjectBrief } from '#model/proyectos/project-brief';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { TeamLink } from '#model/proyectos/team-link.entity';
import type { VersionOutline } from '#model/proyectos/version-outlines';
import { fullName, type User } from '#model/users/user.entity';
import { RememberedRows } from '#platform/database/remembered-rows';
import { groupedBy } from '#platform/grouped';
import { folded } from '#platform/text/spanish';
import { plainEmail } from '#platform/text/tidy';
import { flatMapInTurns } from '#platform/workers/in-turns';

export interface Parties {
  centerId: number | null;
  /** The lead centre and the partners. */
  centerIds: (number | null)[];
  /** Where its authors and the members of its team work. */
  workplaceIds: (number | null)[];
  /** The names and addresses of its authors and its team. */
  people: string[];
  /** The details of members who have said that they are not in the team. */
  disowned: string[];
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

/** A person as conflicts are looked for. */
interface Party {
  address: string;
  /** Their name and their address, ready to compare. */
  identities: string[];
  centerId: number | null;
}

function partyOf(name: string, address: string, centerId: number | null): Party {
  return { address, centerId, identities: [comparable(name), comparable(address)] };
}

/** Folding is slow, so a team is folded once for as long as its version is remembered. */
const teams = new WeakMap<VersionOutline, Party[]>();

function teamOf(outline: VersionOutline): Party[] {
  const team =
    teams.get(outline) ??
    outline.team.map(({ name, email, centerId }) => partyOf(name, plainEmail(email), centerId));
  teams.set(outline, team);
  return team;
}

type Account = Pick<User, 'id' | 'firstName' | 'lastName' | 'email' | 'educationalCenterId'>;

const ACCOUNTS = new RememberedRows<Account, Party>({
  table: 'app_user',
  columns: `id, first_name AS "firstName", last_name AS "lastName", email,
    educational_center_id AS "educationalCenterId"`,
  keep: (user) => partyOf(fullName(user), user.email, user.educationalCenterId),
  bytesOf: () => 500,
});

/** Each project's people and centres: its authors, and those of its version in force. */
export async function partiesOf(
  db: EntityManager,
  projects: readonly ProjectBrief[],
  outlines: Map<number | null, VersionOutline>,
): Promise<Map<number, Parties>> {
  const accounts = await ACCOUNTS.where(db, 'id = ANY($1)', projects.flatMap(authorIdsOf));
  const disownedLinks = groupedBy(
    await db.findBy(TeamLink, {
      projectId: Any(projects.map(({ id }) => id)),
      disownedAt: Not(IsNull()),
    }),
    ({ projectId }) => projectId,
  );

  const entries = await flatMapInTurns(projects, (project): [number, Parties][] => {
    const outline = outlines.get(project.versionInForceId);
    if (!outline) return [];
    const { centerId, familyIds, partners } = outline;
    const links = disownedLinks.get(project.id) ?? [];
    const team = teamOf(outline);
    const gone = team.filter(({ address }) => links.some(({ email }) => email === address));
    const everyone = authorIdsOf(project)
      .map((id) => accounts.get(id))
      .filter((author) => author !== undefined)
      .concat(team);
    const parties: Parties = {
      centerId,
      familyIds,
      centerIds: centersOf([outline, ...partners]),
      workplaceIds: centersOf(everyone.filter((party) => !gone.includes(party))),
      people: identitiesOf(everyone),
      disowned: identitiesOf(gone),
    };
    return [[project.id, parties]];
  });
  return new Map(entries);
}

function centersOf(holders: readonly { centerId: number | null }[]): number[] {
  return holders.map(({ centerId }) => centerId).filter((id) => typeof id === 'number');
}

function identitiesOf(people: readonly Party[]): string[] {
  return ([] as string[]).concat(...people.map(({ identities }) => identities));
}
