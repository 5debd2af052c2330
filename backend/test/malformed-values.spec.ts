import { beforeAll, expect, it } from '@jest/globals';
import { ROLES } from '#platform/access/roles';
import type { Person } from './support/http.js';
import { type Operation, OPERATIONS } from './support/operations.js';
import { usePortal } from './support/portal.js';
import { PDF } from './support/samples.js';
import { MALFORMED, seededPick, spoiled, wellFormed } from './support/schema-values.js';

const portal = usePortal({ sample: true });

// A longer hunt: FUZZ_SEED=7 FUZZ_ROUNDS=200 npm test -- backend malformed
const SEED = Number(process.env.FUZZ_SEED ?? 2026);
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 8);

/** They could shut the others out, so they go last. */
const LAST = [
  'advanceClock',
  'updateSettings',
  'setMaintenance',
  'updateUser',
  'endSession',
  'logout',
  'deleteAccount',
];
const FILES = [
  PDF,
  Buffer.alloc(0),
  Buffer.from('PK\x03\x04 roto'),
  Buffer.from('a;b\n"1;\0\xff', 'latin1'),
];

const people: Record<string, Person> = {};
let ids: Record<string, number[]>;

beforeAll(async () => {
  for (const role of ROLES) people[role] = await portal.signIn(role, 'demo-red-fp');
  const column = async (sql: string) => (await portal.database.query(sql)).map(({ id }) => id);
  const theirs = `SELECT id FROM project WHERE owner_id = ${people.presentador.id}`;
  ids = {
    proyectos: await column(`${theirs} ORDER BY id`),
    'subsanation-requests': await column(
      `SELECT id FROM subsanacion WHERE project_id IN (${theirs}) ORDER BY id`,
    ),
    evaluations: await column(
      `SELECT id FROM evaluation WHERE evaluator_id = ${people.evaluador.id} ORDER BY id`,
    ),
  };
});

it('answers no malformed value, to any operation, with a 5xx or in English', async () => {
  const pick = seededPick(SEED);
  const faults: string[] = [];
  const statuses: number[] = [];
  const order = ({ id }: Operation) => LAST.indexOf(id);

  for (const operation of OPERATIONS.toSorted((a, b) => order(a) - order(b))) {
    const { method, path, roles, bodySchema, querySchemas, takesFile } = operation;
    for (let round = 0; round < ROUNDS; round += 1) {
      const url = path.replace(
        /([\w-]+)\/\{\w+\}/g,
        (_all, segment) => `${segment}/${pick(ids[segment] ?? [1, 2, 3, 4, 5, 6])}`,
      );
      const role = LAST.includes(operation.id) ? 'administrador' : pick(roles ?? ROLES);
      const request = people[role][method](url).responseType('blob');
      let query = wellFormed({ properties: querySchemas, required: ['format', 'kind'] }, pick);
      // One body in four stays as the schema has it: well formed, but nonsense for its object.
      let body = bodySchema && wellFormed(bodySchema, pick);
      if (!body) query = spoiled(query, pick);
      else if (round % 4 > 0) body = spoiled(body, pick);
      request.query(JSON.stringify(query).length < 5000 ? query : { q: 'a'.repeat(5000) });
      if (takesFile)
        request
          .field('mapping', JSON.stringify(pick(MALFORMED)))
          .attach('file', pick(FILES), pick(['a.pdf', 'a.csv', 'a.xlsx', '..']));
      else request.send(body);

      const { status, body: reply } = await request;
      statuses.push(status);
      const text = status >= 400 ? String(reply) : '';
      if (
        (status >= 500 && !text.includes('"maintenance"')) ||
        /\b(must|should|Cannot|undefined)\b/.test(text)
      )
        faults.push(
          `${status} ${role} ${method} ${url} ${JSON.stringify([query, body]).slice(0, 400)}`,
        );
    }
  }
  expect(faults).toEqual([]);
  // It got past the guard and the validators often enough to have tried the services.
  for (const status of [200, 400, 404, 409])
    expect(statuses.filter((seen) => seen === status).length).toBeGreaterThan(50);
});

it('describes every operation: a summary, its reply, its errors and its roles', () => {
  const lacking = OPERATIONS.filter(
    ({ described: { summary, description, responses, security, 'x-roles': roles } }) => {
      const [status, reply] =
        Object.entries<any>(responses).find(([code]) => /^(2|302)/.test(code)) ?? [];
      const typed = Object.values<any>(reply?.content ?? {}).every(
        ({ schema }) => JSON.stringify(schema) !== '{"type":"object"}',
      );
      const access = security
        ? roles?.length > 0 && description.includes(roles.join(', '))
        : description.includes('Public');
      return !(
        summary &&
        status &&
        typed &&
        access &&
        responses[400].$ref &&
        responses.default.$ref
      );
    },
  );
  expect(lacking.map(({ id }) => id)).toEqual([]);
});
