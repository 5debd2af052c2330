// Folders and databases of a test's own. They all go with the global teardown.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import pg from 'pg';

export function scratchFolder(): string {
  return fs.mkdtempSync(path.join(process.env.RED_FP_TEST_FOLDER!, 'scratch-'));
}

/** The address of a new database, with the schema and the shipped records. */
export async function scratchDatabase(): Promise<string> {
  const clusterUrl = process.env.RED_FP_TEST_CLUSTER!;
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(clusterUrl);
  await client.connect();
  await client.query(`CREATE DATABASE ${name} TEMPLATE migrated`).finally(() => client.end());
  return new URL(`/${name}`, clusterUrl).href;
}
