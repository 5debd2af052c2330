import { EntityManager, In } from 'typeorm';
import type { EndorsementKind } from '#model/endorsements/endorsement.lifecycle';
import { IS_CURRENT } from '#model/endorsements/endorsement.scope';
import type { TeamMember } from '#model/proyectos/content';
import { Project } from '#model/proyectos/project.entity';
import { OUT_OF_THE_RUNNING } from '#model/proyectos/project.lifecycle';
import { OWN_LABELS, type Problem } from '#model/proyectos/targets';
import { changeIs, endorsementIs, isOneOf } from '#model/status-sql';
import { isProved } from '#model/users/address';
import { fullName, User } from '#model/users/user.entity';
import { counted } from '#platform/text/spanish';
import { plainTaxId } from '#platform/text/tax-id';
import { plainEmail } from '#platform/text/tidy';

/** What tells a person from another: `account:12`, `address:ana@centro.es` or `nif:12345678Z`. */
type Mark = string;

export function marksOf({
  userId,
  email,
  taxId,
}: {
  userId?: number | null;
  email?: string | null;
  taxId?: string | null;
}): Mark[] {
  return [
    userId && `account:${userId}`,
    email && `address:${email}`,
    taxId && `nif:${taxId}`,
  ].flatMap((mark) => mark || []);
}

/** One person's place in one project. */
export interface Seat {
  projectId: number;
  marks: Mark[];
}

/**
 * The projects in which the person with these marks has a place. Marks that appear together are one
 * person's: an address with a NIF in one team ties that address to the NIF in every other.
 */
export function projectsOf(marks: readonly Mark[], seats: readonly Seat[]): Set<number> {
  const known = new Set(marks);
  const own = new Set<Seat>();
  for (let found = -1; found < own.size;) {
    found = own.size;
    for (const seat of seats.filter((one) => one.marks.some((mark) => known.has(mark)))) {
      own.add(seat);
      for (const mark of seat.marks) known.add(mark);
    }
  }
  return new Set([...own].map(({ projectId }) => projectId));
}

/** Whoever has refused to be in a team, has disowned it or has left it has no place in it. */
const SEATS = `
  SELECT project.id AS "projectId", link.user_id AS "userId", link.email, link.tax_id AS "taxId"
  FROM team_link link JOIN project ON project.id = link.project_id
  WHERE project.convocatoria_id = $1 AND project.status <> ALL($2)
    AND (link.user_id = ANY($3) OR link.email = ANY($4) OR link.tax_id = ANY($5))
    AND link.email IS NOT NULL AND link.disowned_at IS NULL
    AND (SELECT details #>> '{joins,email}' IS NOT DISTINCT FROM link.email FROM project_change change
      WHERE project_id = project.id AND ${changeIs('concedido')}
        AND link.email IN (details #>> '{joins,email}', substring(details #>> '{leaves,stintKey}' FROM ':(.*)'))
      ORDER BY decided_at DESC, id DESC LIMIT 1) IS NOT FALSE
    AND NOT EXISTS (SELECT FROM endorsement WHERE project_id = project.id AND email = link.email
      AND ${IS_CURRENT} AND ${endorsementIs('denegado')} AND ${isOneOf<EndorsementKind>('kind', ['member'])})
  UNION ALL
  SELECT id, owner_id, NULL, NULL FROM project
  WHERE convocatoria_id = $1 AND status <> ALL($2) AND owner_id = ANY($3)`;

/** The places, in a call's running projects, of everyone to whom these marks lead. */
async function seatsIn(
  db: EntityManager,
  convocatoriaId: number,
  marks: readonly Mark[],
): Promise<Seat[]> {
  const valuesOf = (kind: string): string[] =>
    marks.filter((mark) => mark.startsWith(`${kind}:`)).map((mark) => mark.slice(kind.length + 1));
  const rows = await db.query<({ projectId: number } & Parameters<typeof marksOf>[0])[]>(SEATS, [
    convocatoriaId,
    // After the resolución, whoever was left with no award is free to stand in for somebody.
    [...OUT_OF_THE_RUNNING, 'denegado', 'renunciado'],
    ...['account', 'address', 'nif'].map(valuesOf),
  ]);
  const seats = rows.map((row) => ({ projectId: row.projectId, marks: marksOf(row) }));
  const all = new Set([...marks, ...seats.flatMap((seat) => seat.marks)]);
  return all.size > new Set(marks).size ? seatsIn(db, convocatoriaId, [...all]) : seats;
}

/**
 * Finds who would be in more of the call's projects than the limit allows. Whoever already has a
 * place in this one keeps it, even if the limit has been lowered.
 */
export async function teamsProblems(
  db: EntityManager,
  { id, convocatoriaId, ownerId }: Pick<Project, 'id' | 'convocatoriaId' | 'ownerId'>,
  team: readonly TeamMember[],
  limit: number,
): Promise<Problem[]> {
  const accounts = await db.findBy(User, [
    { id: ownerId },
    { email: In(team.map(({ email }) => plainEmail(email))) },
  ]);
  const owner = accounts.find((account) => account.id === ownerId) as User;
  const members = team.map((member) => {
    const email = plainEmail(member.email);
    const userId = accounts.find((account) => account.email === email && isProved(account))?.id;
    return {
      name: member.name.trim() || email,
      entryId: member.id,
      marks: marksOf({ userId, email, taxId: plainTaxId(member.taxId) }),
    };
  });
  const leader = {
    name: fullName(owner),
    entryId: undefined,
    marks: marksOf({ userId: ownerId, email: isProved(owner) ? owner.email : null }),
  };
  const isListed = members.some(({ marks }) => marks.some((mark) => leader.marks.includes(mark)));
  const people = isListed ? members : [leader, ...members];

  const seats = await seatsIn(
    db,
    convocatoriaId,
    people.flatMap(({ marks }) => marks),
  );
  return people.flatMap(({ name, entryId, marks }): Problem[] => {
    const projects = projectsOf(marks, seats);
    if (projects.has(id) || projects.size < limit) return [];
    const message = `Cada persona puede estar en ${counted(limit, 'proyecto', 'proyectos')} de la convocatoria como mucho, y ${name} ya ha llegado a ese límite.`;
    return [
      {
        target: 'team',
        label: OWN_LABELS.team,
        message,
        exceeds: true,
        ...(entryId && { place: { entryId, inputs: ['name'], message } }),
      },
    ];
  });
}
