// Who and which centres stand behind each project, ready to compare with an evaluator's.
import type { EntityManager } from 'typeorm';
import type { ProjectBrief } from '#model/proyectos/project-brief';
import { authorIdsOf } from '#model/proyectos/project.scope';
import type { TeamLink } from '#model/proyectos/team-link.entity';
import type { VersionOutline } from '#model/proyectos/version-outlines';
import { fullName, type User } from '#model/users/user.entity';
import { prepared } from '#platform/database/prepared';
import { RememberedRows } from '#platform/database/remembered-rows';
import { groupedBy } from '#platform/grouped';
import { folded } from '#platform/text/spanish';
import { plainEmail } from '#platform/text/tidy';
import { flatMapInTurns, mapInTurns } from '#platform/workers/in-turns';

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

/** Whether the project names someone by this name or address, and they have not disowned it. */
export function lists({ people, disowned }: Parties, identity: string): boolean {
  return people.includes(identity) && !disowned.includes(identity);
}

/** A person as conflicts are looked for. */
interface Party {
  address: string;
  /** Their name and their address, ready to compare. */
  name: string;
  email: string;
  centerId: number | null;
  isDeleted: boolean;
}

function partyOf(name: string, address: string, centerId: number | null, isDeleted = false): Party {
  return { address, centerId, isDeleted, name: comparable(name), email: comparable(address) };
}

type Account = Pick<
  User,
  'id' | 'firstName' | 'lastName' | 'email' | 'educationalCenterId' | 'deletedAt'
>;

const ACCOUNTS = new RememberedRows<Account, Party>({
  table: 'app_user',
  columns: `id, first_name AS "firstName", last_name AS "lastName", email,
    educational_center_id AS "educationalCenterId", deleted_at AS "deletedAt"`,
  keep: (user) =>
    partyOf(fullName(user), user.email, user.educationalCenterId, user.deletedAt !== null),
  bytesOf: () => 500,
});

export function accountsOf(
  db: EntityManager,
  ids: readonly number[],
): Promise<ReadonlyMap<number, Party>> {
  return ACCOUNTS.among(db, ids);
}

type Disowned = Pick<TeamLink, 'projectId' | 'email'>;

const DISOWNED = `SELECT project_id AS "projectId", email FROM team_link JOIN project ON project.id = project_id
  WHERE disowned_at IS NOT NULL AND convocatoria_id = $1`;

/** Each project's people and centres: its authors, and those of its version in force. */
export async function partiesOf(
  db: EntityManager,
  convocatoriaId: number,
  projects: readonly ProjectBrief[],
  outlines: ReadonlyMap<number | null, VersionOutline>,
): Promise<Map<number, Parties>> {
  const authorIds = await flatMapInTurns(projects, authorIdsOf);
  const accounts = await accountsOf(db, authorIds);
  const disowned = groupedBy(
    await prepared<Disowned>(db, DISOWNED, [convocatoriaId]),
    ({ projectId }) => projectId,
  );
  const parties = new Map<number, Parties>();
  await mapInTurns(projects, (project) => {
    const outline = outlines.get(project.versionInForceId);
    if (!outline) return;
    const authors = authorIdsOf(project)
      .map((id) => accounts.get(id))
      .filter((author) => author !== undefined);
    const links = disowned.get(project.id);
    parties.set(
      project.id,
      links ? partiesFrom(outline, authors, links) : usualParties(outline, authors),
    );
  });
  return parties;
}

const usual = new WeakMap<VersionOutline, { authors: Party[]; parties: Parties }>();

/**
 * Folding a team's names is slow, so it is done once for the same version and the same authors. A row
 * that has been written since is read again, and is then another object.
 */
function usualParties(outline: VersionOutline, authors: Party[]): Parties {
  const known = usual.get(outline);
  if (
    known?.authors.length === authors.length &&
    known.authors.every((author, index) => author === authors[index])
  )
    return known.parties;
  const parties = partiesFrom(outline, authors, []);
  usual.set(outline, { authors, parties });
  return parties;
}

function partiesFrom(outline: VersionOutline, authors: Party[], links: Disowned[]): Parties {
  const team = outline.team.map(({ name, email, centerId }) =>
    partyOf(name, plainEmail(email), centerId),
  );
  const gone = team.filter(({ address }) => links.some(({ email }) => email === address));
  const everyone = [...authors, ...team];
  return {
    centerId: outline.centerId,
    familyIds: outline.familyIds,
    centerIds: centersOf([outline, ...outline.partners]),
    workplaceIds: centersOf(everyone.filter((party) => !gone.includes(party))),
    people: identitiesOf(everyone),
    disowned: identitiesOf(gone),
  };
}

function centersOf(holders: readonly { centerId: number | null }[]): number[] {
  return holders.map(({ centerId }) => centerId).filter((id) => typeof id === 'number');
}

function identitiesOf(people: readonly Party[]): string[] {
  return people.flatMap(({ name, email }) => [name, email]);
}
