// Folders and databases of a test's own. They all go with the global teardown.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import pg from 'pg';

export function scratchFolder(): string {
  return fs.mkdtempSync(path.join(process.env.RED_FP_TEST_FOLDER!, 'scratch-'));
}

const urlOf = (name: string) => new URL(`/${name}`, process.env.RED_FP_TEST_CLUSTER);
const newName = () => `test_${randomUUID().replaceAll('-', '')}`;

async function onCluster<Result>(work: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = new pg.Client(process.env.RED_FP_TEST_CLUSTER);
  await client.connect();
  return work(client).finally(() => client.end());
}

/** The address of a new database, by default with the schema and the shipped records. */
export async function scratchDatabase(template = 'migrated'): Promise<string> {
  const name = newName();
  await onCluster((client) => client.query(`CREATE DATABASE ${name} TEMPLATE ${template}`));
  return urlOf(name).href;
}

/** With no table, and an owner who is no superuser. */
export async function emptyDatabase(): Promise<string> {
  const name = newName();
  await onCluster(async (client) => {
    await client.query(`CREATE ROLE ${name} LOGIN PASSWORD 'prueba'`);
    await client.query(`CREATE DATABASE ${name} OWNER ${name}`);
  });
  return Object.assign(urlOf(name), { username: name, password: 'prueba' }).href;
}

/** A copy of the sample data, which only the first test file of a run to ask for it has to `make`. */
export async function sampleDatabase(
  filesFolder: string,
  make: () => Promise<{ databaseUrl: string; filesFolder: string }>,
): Promise<string> {
  const sampleFiles = path.join(process.env.RED_FP_TEST_FOLDER!, 'sample-files');
  await onCluster(async (client) => {
    await client.query('SELECT pg_advisory_lock(0)');
    if (fs.existsSync(sampleFiles)) return;
    const made = await make();
    await client.query(
      `ALTER DATABASE ${new URL(made.databaseUrl).pathname.slice(1)} RENAME TO sample`,
    );
    fs.renameSync(made.filesFolder, sampleFiles);
  });
  fs.cpSync(sampleFiles, filesFolder, { recursive: true });
  return scratchDatabase('sample');
}
