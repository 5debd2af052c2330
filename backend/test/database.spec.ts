import { expect, it } from '@jest/globals';
import { storeRecords } from '#master-records/store-records';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { briefsOf, type ProjectBrief } from '#model/proyectos/project-brief';
import { Project } from '#model/proyectos/project.entity';
import { submittedIn, withProjectNames } from '#model/proyectos/project.scope';
import { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import { readCount, readMany } from '#platform/database/fast-reads';
import { gathered } from '#platform/database/gathered';
import { onOneConnection, poolOf } from '#platform/database/pool';
import { RememberedRows } from '#platform/database/remembered-rows';
import { bodyOf } from './support/http.js';
import { usePortal } from './support/portal.js';

const portal = usePortal({ sample: true });

const projects = (status: string, convocatoriaId: number) =>
  withProjectNames(portal.database.createQueryBuilder(Project, 'project'))
    .where('project.status <> :status AND convocatoria.id = :convocatoriaId', {
      status,
      convocatoriaId,
    })
    .orderBy('project.id');

it('reads fast just what TypeORM reads, with the values of each run', async () => {
  const db = portal.database.manager;
  for (const query of [
    projects('borrador', 1),
    projects('admitido', 2),
    projects('borrador', 99),
  ]) {
    expect(await readMany(db, query)).toEqual(await query.getMany());
    expect(await readCount(db, query)).toBe(await query.getCount());
  }
  const page = await readMany(db, projects('borrador', 1).limit(3), 6);
  expect(page).toEqual(await projects('borrador', 1).limit(3).offset(6).getMany());
  expect(page).toHaveLength(3);

  const requests = db
    .createQueryBuilder(Subsanacion, 'request')
    .leftJoinAndSelect('request.items', 'item')
    .orderBy('item.id');
  expect(await readMany(db, requests)).toEqual(await requests.getMany());
});

it('refuses to read fast what it would not tell from another query', async () => {
  for (const query of [
    projects('borrador', 1).andWhere({ id: 1 }),
    projects('borrador', 1).setLock('pessimistic_write'),
  ])
    await expect(readMany(portal.database.manager, query)).rejects.toThrow(
      'A fast read takes only',
    );
});

it('finds a project by a part of its title, number, owner or centre, as if it had no index', async () => {
  const staff = await portal.signIn('coordinador', 'demo-red-fp');
  const search = (q: string) => bodyOf(staff.get('/api/proyectos').query({ q, pageSize: 200 }));
  // An alias is random, and a draft's is not in the list from which the expected results are worked out.
  await portal.database.query(`UPDATE project SET alias = '' WHERE status = 'borrador'`);
  const { items: all } = await search('');
  const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const { owner, center } = all.find((project) => project.center);
  const partners = await portal.database.query(
    'SELECT project.id, center.name FROM project JOIN educational_center center ON center.id = ANY(partner_center_ids)',
  );
  const partnersOf = (project) =>
    partners.filter(({ id }) => id === project.id).map(({ name }) => name);
  for (const q of [
    'MECANIZ',
    'energía',
    'energia sol',
    owner.name.toUpperCase(),
    center.name.slice(-6),
    '100%',
  ]) {
    const expected = all.filter((project) => {
      const text = plain(
        [
          project.title,
          project.registryNumber,
          project.alias,
          project.owner.name,
          project.center?.name,
          ...partnersOf(project),
        ].join(' '),
      );
      // Punctuation is ignored, and a random alias can have «100» in it.
      return plain(q)
        .replace('%', '')
        .split(' ')
        .every((word) => text.includes(word));
    });
    expect([q, (await search(q)).items]).toEqual([q, expected]);
  }
});

it('gives each of the lookups that come together its own row, from one statement', async () => {
  const find = gathered(portal.database, {
    keyType: 'integer',
    sql: 'SELECT id, $2::text AS mark, statement_timestamp()::text AS at FROM project WHERE id = asked.key',
    values: () => ['visto'],
  });
  const rows = await Promise.all([3, 999_999, 1, 3].map((id) => find(id)));
  const { at } = rows[0];
  expect(rows).toEqual([3, undefined, 1, 3].map((id) => id && { id, mark: 'visto', at }));
  expect(rows[0]).not.toBe(rows[3]);
  expect((await find(3)).at).not.toBe(at);
});

it('keeps a connection after its commit, and gives it back after a failure', async () => {
  const pool = poolOf(portal.database);
  const released = [];
  const onRelease = (_error, client) => released.push(client.processID);
  pool.on('release', onRelease);
  let pid;
  const work = onOneConnection(portal.database.manager, async (db) => {
    [{ pid }] = await db.transaction((tx) => tx.query('SELECT pg_backend_pid() AS pid'));
    released.length = 0;
    expect(await db.query('SELECT pg_backend_pid() AS pid')).toEqual([{ pid }]);
    expect(released).not.toContain(pid);
    throw new Error('Refused');
  });
  await expect(work).rejects.toThrow('Refused');
  pool.off('release', onRelease);
  expect(released).toContain(pid);
});

it('stops reading a whole table by a kept plan while an import makes it large', async () => {
  const { manager } = portal.database;
  const centers = Array.from({ length: 2000 }, (_, n) => ({ code: `9${n}`, name: `Centro ${n}` }));
  await onOneConnection(manager, async (reader) => {
    const plan = async () => JSON.stringify(await reader.query('EXPLAIN EXECUTE kept'));
    await reader.query('ANALYZE educational_center');
    await reader.query('PREPARE kept AS SELECT name FROM educational_center WHERE id = 1');
    expect(await plan()).toContain('Seq Scan');
    const importing = manager.transaction(async (tx) => {
      await storeRecords(tx, EducationalCenter, centers, ['code']);
      expect(await plan()).toContain('Index Scan');
      throw new Error('Undone');
    });
    await expect(importing).rejects.toThrow('Undone');
  });
});

it('outlives a connection that breaks while nothing is listening to it', async () => {
  const client = await poolOf(portal.database).connect();
  const [{ pid }] = (await client.query('SELECT pg_backend_pid() AS pid')).rows;
  const ended = new Promise((resolve) => client.once('end', resolve));
  await portal.database.query('SELECT pg_terminate_backend($1)', [pid]);
  await ended;
  client.release();
  await bodyOf(portal.anonymous().get('/api/health'));
});

it('remembers a row only for as long as the transaction sees that very version', async () => {
  const { database } = portal;
  await database.query(
    `CREATE TABLE note (id integer, text text); INSERT INTO note VALUES (2, 'b'), (1, 'a')`,
  );
  const read: string[] = [];
  const notes = new RememberedRows<{ id: number; text: string }, string>({
    table: 'note',
    columns: 'id, text',
    keep: ({ text }) => (read.push(text), text),
    bytesOf: () => 1,
  });
  const texts = async (db = database.manager) => [
    ...(await notes.where(db, 'id > $1', 0)).values(),
  ];
  expect([await texts(), await texts()]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
  expect(read).toHaveLength(2);

  const undone = database.transaction(async (tx) => {
    for (const text of ['c', 'd']) {
      await tx.query('UPDATE note SET text = $1 WHERE id = 1', [text]);
      expect([await texts(tx), await texts()]).toEqual([
        [text, 'b'],
        ['a', 'b'],
      ]);
    }
    expect(await texts(tx)).toEqual(['d', 'b']);
    // What an unfinished transaction has written is read each time.
    expect(read.filter((text) => text === 'd')).toHaveLength(2);
    throw new Error('Undone');
  });
  await expect(undone).rejects.toThrow('Undone');
  await database.query('DELETE FROM note WHERE id = 2');
  expect(await texts()).toEqual(['a']);
  await database.query('DROP TABLE note');
});

it('gives a large answer again only while it has the same rows, each in the same version', async () => {
  const { database } = portal;
  await database.query('CREATE TABLE tally AS SELECT id, 1 AS n FROM generate_series(1, 500) id');
  const tallies = new RememberedRows<{ id: number; n: number }, number>({
    table: 'tally',
    columns: 'id, n',
    keep: ({ n }) => n,
    bytesOf: () => 1,
  });
  const after = (id: number) => tallies.where(database.manager, 'id > $1', id);
  const sum = async (id = 0) => [...(await after(id)).values()].reduce((a, b) => a + b);
  expect(await after(0)).toBe(await after(0));
  expect([await sum(), await sum(10)]).toEqual([500, 490]);
  for (const [change, expected] of [
    ['UPDATE tally SET n = 3 WHERE id = 7', 502],
    ['DELETE FROM tally WHERE id = 8', 501],
    ['INSERT INTO tally VALUES (8, 5)', 506],
    ['TRUNCATE tally; INSERT INTO tally SELECT id, 2 FROM generate_series(1, 500) id', 1000],
  ] as const) {
    await database.query(change);
    expect([await sum(), await sum()]).toEqual([expected, expected]);
  }
  await database.query('DROP TABLE tally');
});

it('gives the briefs of a call the same people and gaps as its projects have', async () => {
  const db = portal.database.manager;
  await db.query(`UPDATE team_link SET user_id = 1 + id % 5, disowned_at = CASE WHEN id % 3 = 0 THEN now() END;
    INSERT INTO coauthor (project_id, user_id) SELECT id, 1 + id % 4 FROM project WHERE id % 2 = 0 ON CONFLICT DO NOTHING;
    INSERT INTO center_head (center_id, user_id, starts_on, ends_on)
    SELECT id, 1 + id % 5, '2000-01-01', CASE WHEN id % 3 = 0 THEN date '2001-01-01' END FROM educational_center`);
  const lists = ['coauthorIds', 'teamUserIds', 'headUserIds'] as const;
  const tiesOf = (project: ProjectBrief) => [
    project.id,
    project.endorsementGap,
    ...lists.map((list) => new Set(project[list])),
  ];
  const all: ProjectBrief[] = [];
  for (const convocatoria of await db.find(Convocatoria)) {
    const briefs = await briefsOf(db, convocatoria);
    expect(briefs.map(tiesOf)).toEqual((await submittedIn(db, convocatoria.id)).map(tiesOf));
    all.push(...briefs);
  }
  for (const list of lists) expect(all.some((brief) => brief[list].length > 0)).toBe(true);
  expect(all.some(({ endorsementGap }) => endorsementGap !== null)).toBe(true);
});
