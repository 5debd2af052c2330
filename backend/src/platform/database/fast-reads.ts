// `getMany` and `getCount` for the busiest queries. TypeORM writes a query's SQL and works out its
// mapping anew at each run, which costs several times the query; here that is done once per shape.
// The values always come from the builder that is given, so a visibility scope works as ever.
import type { EntityManager, ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { type Hydrator, hydratorFor, isHydratable } from './hydration.js';
import { prepared, preparedArrays } from './prepared.js';

const MOST_SHAPES = 500;

type Query = SelectQueryBuilder<ObjectLiteral>;

interface Statement {
  text: string;
  parameters: string[];
  hydrate?: Hydrator;
}

const statements = new Map<string, Statement>();

function isPlain({ expressionMap: map }: Query): boolean {
  return (
    map.wheres.every(({ condition }) => typeof condition === 'string') &&
    map.groupBys.length + map.havings.length + map.selectDistinctOn.length === 0 &&
    [map.lockMode, map.skip, map.take, map.offset].every((setting) => setting === undefined) &&
    !map.selectDistinct
  );
}

/** All that the SQL depends on. A query with anything else is refused, rather than run without it. */
function shapeOf(query: Query): string {
  if (!isPlain(query))
    throw new Error('A fast read takes only selects, joins, text conditions, an order and a limit');
  const map = query.expressionMap;
  let shape = `${map.mainAlias?.metadata.name} ${map.mainAlias?.name} ${map.limit}`;
  for (const { selection } of map.selects) shape += `|${selection}`;
  for (const { direction, entityOrProperty: target, alias, condition } of map.joinAttributes)
    shape += `|${direction} ${typeof target === 'string' ? target : alias.metadata.name} ${alias.name} ${condition}`;
  for (const { type, condition } of map.wheres) shape += `|${type} ${condition as string}`;
  return shape + JSON.stringify([map.orderBys, Object.keys(map.parameters)]);
}

function statementFor(query: Query, kind: string, adapt: (query: Query) => Query): Statement {
  const shape = kind + shapeOf(query);
  const known = statements.get(shape);
  if (known) return known;
  // Each parameter is given its own name as its value, which reveals the order that the SQL needs.
  const names = Object.keys(query.getParameters()).map((name) => [name, name] as const);
  const [text, parameters] = adapt(query.clone())
    .setParameters(Object.fromEntries(names))
    .getQueryAndParameters();
  if (statements.size >= MOST_SHAPES) statements.clear();
  const statement = { text, parameters: parameters as string[] };
  statements.set(shape, statement);
  return statement;
}

const valuesOf = (query: Query, { parameters }: Statement): unknown[] =>
  parameters.map((name) => query.expressionMap.parameters[name] as unknown);

/** `db` is the manager that made the query. */
export async function readMany<Entity extends ObjectLiteral>(
  db: EntityManager,
  query: SelectQueryBuilder<Entity>,
  offset = 0,
): Promise<Entity[]> {
  const statement = statementFor(query, 'many', (same) => same);
  const values = valuesOf(query, statement);
  const text = offset ? `${statement.text} OFFSET $${values.push(offset)}` : statement.text;
  const { rows, fields } = await preparedArrays(db, text, values);
  statement.hydrate ??= hydratorFor(
    query,
    fields.map(({ name }) => name),
  );
  return statement.hydrate(rows) as Entity[];
}

/** For a query that another module has begun. One that a fast read cannot take is read the `usual` way. */
export function readAnyhow<Entity extends ObjectLiteral>(
  db: EntityManager,
  query: SelectQueryBuilder<Entity>,
  usual = (): Promise<Entity[]> => query.getMany(),
): Promise<Entity[]> {
  return isPlain(query) && isHydratable(query) ? readMany(db, query) : usual();
}

/** Whether the query finds any row. It is true for one that a fast read cannot take. */
export async function mayFind(db: EntityManager, query: Query): Promise<boolean> {
  if (!isPlain(query)) return true;
  const statement = statementFor(query, 'any', (rows) =>
    rows.select('1').orderBy().limit(undefined),
  );
  const [row] = await prepared<{ exists: boolean }>(
    db,
    // Counting, where `EXISTS` would do, keeps the planner from betting on an early match.
    `SELECT count(*) > 0 AS exists FROM (${statement.text}) found`,
    valuesOf(query, statement),
  );
  return row?.exists ?? false;
}

export async function readExisting<Entity extends ObjectLiteral>(
  db: EntityManager,
  query: SelectQueryBuilder<Entity>,
): Promise<Entity> {
  const [entity] = await readMany(db, query);
  if (!entity) throw new Error(`The ${query.alias} that was expected does not exist`);
  return entity;
}

/** Counts a query's rows. The query must have no to-many join. */
export async function readCount(db: EntityManager, query: Query): Promise<number> {
  const statement = statementFor(query, 'count', (rows) =>
    rows.select('count(*)', 'count').orderBy().limit(undefined),
  );
  const [row] = await prepared<{ count: number }>(db, statement.text, valuesOf(query, statement));
  return row?.count ?? 0;
}
