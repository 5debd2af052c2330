import { createHash, randomInt } from 'node:crypto';
import { Any, type EntityManager } from 'typeorm';
import { User } from '#model/users/user.entity';
import { randomToken } from '#platform/keys/digest';
import { plainEmail } from '#platform/text/tidy';
import { type Erasure, ERASURES, OF_PROJECTS, salted } from './erasures.js';
import { ERASED, NOBODY, type Pseudonyms } from './scrubbing.js';

const DOMAIN = '@anonima.invalid';

export function aboutConvocatoria(sql: string, convocatoriaId: number): string {
  return sql.replaceAll('call()', String(convocatoriaId));
}

/** The accounts that a call names, other than as its staff. */
export async function peopleOf(db: EntityManager, convocatoriaId: number): Promise<number[]> {
  const named = ERASURES.flatMap(({ table, rows = OF_PROJECTS, people = [] }) =>
    people.map((column) => `SELECT ${column} AS id FROM ${table} WHERE ${rows}`),
  );
  named.push(`SELECT unnest(ARRAY[details ->> 'ownerId', details ->> 'formerOwnerId'])::integer
    FROM project_change WHERE ${OF_PROJECTS}`);
  const sql = `SELECT id FROM (${named.join(' UNION ')}) named WHERE id IS NOT NULL`;
  const rows = await db.query<{ id: number }[]>(aboutConvocatoria(sql, convocatoriaId));
  return rows.map(({ id }) => id);
}

/** An empty account for each of a call's people. Whose each one is lives only as long as this object. */
export class StandIns implements Pseudonyms {
  private readonly salt = randomToken();
  private readonly ids = new Map<number, number>();

  constructor(
    private readonly tx: EntityManager,
    private readonly convocatoriaId: number,
  ) {}

  /** They are made in a random order, which would otherwise tell whose account is the oldest. */
  async open(createdAt: Date): Promise<void> {
    const where = { id: Any(await peopleOf(this.tx, this.convocatoriaId)) };
    const people = await this.tx.find(User, { select: { id: true, email: true }, where });
    while (people.length > 0) {
      const [{ id, email }] = people.splice(randomInt(people.length), 1) as [User];
      const account = { ...NOBODY, email: this.email(email), holdsEmail: false, createdAt };
      const { identifiers } = await this.tx.insert(User, account);
      this.ids.set(id, (identifiers[0] as Pick<User, 'id'>).id);
    }
  }

  /** It comes last, since nothing can be given to a deleted account. */
  async close(at: Date): Promise<void> {
    await this.tx.update(
      User,
      { id: Any([...this.ids.values()]) },
      { deactivatedAt: at, deletedAt: at },
    );
  }

  /** It is the twin of `salted`. */
  email(real: string): string {
    const digest = createHash('sha256').update(this.salt + plainEmail(real));
    return real && digest.digest('hex').slice(0, 12) + DOMAIN;
  }

  userId(real: number): number {
    return this.ids.get(real) as number;
  }

  async apply({
    table,
    rows = OF_PROJECTS,
    go,
    people,
    emails,
    texts,
    set,
  }: Erasure): Promise<void> {
    const changes = Object.entries(set ?? {});
    for (const column of people ?? [])
      changes.push([column, `((SELECT ids FROM given) ->> ${column}::text)::integer`]);
    for (const column of emails ?? []) changes.push([column, `${salted(column)} || '${DOMAIN}'`]);
    for (const column of texts ?? [])
      changes.push([column, `CASE WHEN ${column} <> '' THEN '${ERASED}' ELSE ${column} END`]);
    const change = go
      ? `DELETE FROM ${table}`
      : `UPDATE ${table} SET ${changes.map((pair) => pair.join(' = ')).join(', ')}`;
    await this.tx.query(
      aboutConvocatoria(
        `WITH given AS (SELECT $1::jsonb AS ids, $2::text AS salt) ${change} WHERE ${rows}`,
        this.convocatoriaId,
      ),
      [JSON.stringify(Object.fromEntries(this.ids)), this.salt],
    );
  }
}
