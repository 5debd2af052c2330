// npm run migration -- add-something: writes what the entities have and the migrations lack.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ROOT, importBuilt, run } from './lib/run.mjs';
import { ensureBackendBuilt } from './lib/steps.mjs';

const [name] = process.argv.slice(2);
if (!name || !/^[a-z][a-z-]*$/.test(name)) {
  console.error('Usage: npm run migration -- kebab-case-name');
  process.exit(2);
}

ensureBackendBuilt();
const { PrivateCluster } = await importBuilt('platform/cluster/private-cluster.js');
const { openDatabase } = await importBuilt('platform/database/open-database.js');
const { ENTITIES } = await importBuilt('model/entities.js');
const { MIGRATIONS } = await importBuilt('platform/migrations/index.js');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'red-fp-migration-'));
const cluster = await PrivateCluster.open(folder);
/** @type {{ query: string }[]} */
let statements;
try {
  const database = await openDatabase(cluster.url, ENTITIES);
  statements = (await database.driver.createSchemaBuilder().log()).upQueries;
  statements.push(...(await changedChecks(database)));
  await database.destroy();
} finally {
  await cluster.close();
  fs.rmSync(folder, { recursive: true });
}

// It must sort after every other one, whatever this machine's clock says.
const stamps = MIGRATIONS.map(
  (/** @type {{ name: string }} */ { name }) => Number(name.slice(-13)) + 1,
);
const stamp = Math.max(Date.now(), ...stamps);
const className = name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase()) + stamp;
const file = `backend/src/platform/migrations/${stamp}-${name}.ts`;
/** @type {(sql: string) => string} */
const unfolded = (sql) =>
  sql.startsWith('CREATE TABLE')
    ? sql.replace(/(?<=^CREATE TABLE "\w+" \()|(?<=,) (?="\w+" [a-zA-Z]|CONSTRAINT)/g, '\n      ')
    : sql.replace(/ (?=FOREIGN KEY)/, '\n      ');
fs.writeFileSync(
  path.join(ROOT, file),
  `import { SqlMigration } from '#platform/database/sql-migration';

export class ${className} extends SqlMigration {
  protected readonly statements = [${statements.map(({ query }) => `\`${unfolded(query)}\``).join(',')}];
}`,
);
run('prettier', ['--write', file]);
console.log(`Read ${file} before you commit it.`);

/**
 * TypeORM compares checks by name alone, so it misses a value that was added to one.
 * @param {import('typeorm').DataSource} database
 */
async function changedChecks(database) {
  /** @type {{ name: string, sql: string }[]} */
  const stored = await database.query(
    `SELECT conname AS name, pg_get_constraintdef(oid) AS sql FROM pg_constraint WHERE contype = 'c'`,
  );
  /** @type {(sql: string) => string} */
  const valuesIn = (sql) => [...new Set(sql.match(/'[a-z_]+'/g))].sort().join();
  return database.entityMetadatas.flatMap(({ tableName, checks }) =>
    checks
      .filter(({ name, expression }) =>
        stored.some((one) => one.name === name && valuesIn(one.sql) !== valuesIn(expression)),
      )
      .map(({ name, expression }) => ({
        query: `ALTER TABLE "${tableName}" DROP CONSTRAINT "${name}", ADD CONSTRAINT "${name}" CHECK (${expression})`,
      })),
  );
}
