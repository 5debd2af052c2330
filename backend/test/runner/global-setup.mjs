// One PostgreSQL cluster for the whole run, with a migrated database that each test file clones.
// It uses the compiled portal, because jest does not map imports here.
import 'reflect-metadata';
import fs from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { scratchRoot } from '../../../scripts/lib/scratch-root.mjs';
import { ENTITIES } from '../../dist/model/entities.js';
import { PrivateCluster } from '../../dist/platform/cluster/private-cluster.js';
import { openDatabase } from '../../dist/platform/database/open-database.js';
import globalTeardown from './global-teardown.mjs';

/** Nothing here has to outlive the run. Durability is tested on the portal's own cluster. */
const THROWAWAY = [
  'fsync = off',
  'synchronous_commit = off',
  'full_page_writes = off',
  'autovacuum = off',
];

export default async function globalSetup() {
  const folder = fs.mkdtempSync(path.join(scratchRoot(), 'red-fp-test-'));
  process.env.RED_FP_TEST_FOLDER = folder;
  try {
    globalThis.testCluster = await PrivateCluster.open(folder);
    process.env.RED_FP_TEST_CLUSTER = globalThis.testCluster.url;
    await makeTemplate(globalThis.testCluster.url);
  } catch (error) {
    await globalTeardown();
    throw error;
  }
  // PostgreSQL runs detached, so a Ctrl-C would not reach it.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => globalTeardown().finally(() => process.exit(130)));
  }
}

/** @param {string} clusterUrl */
async function makeTemplate(clusterUrl) {
  const client = new pg.Client(clusterUrl);
  await client.connect();
  for (const setting of THROWAWAY) await client.query(`ALTER SYSTEM SET ${setting}`);
  await client.query('SELECT pg_reload_conf()');
  await client.query('CREATE DATABASE migrated');
  await client.end();
  const template = await openDatabase(new URL('/migrated', clusterUrl).href, ENTITIES);
  await template.destroy();
}
