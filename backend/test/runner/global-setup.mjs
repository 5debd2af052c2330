// One PostgreSQL cluster for the whole run, with a migrated database that each test file clones.
// It uses the compiled portal, because jest does not map imports here.
import 'reflect-metadata';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { ENTITIES } from '../../dist/model/entities.js';
import { PrivateCluster } from '../../dist/platform/cluster/private-cluster.js';
import { openDatabase } from '../../dist/platform/database/open-database.js';
import globalTeardown from './global-teardown.mjs';

export default async function globalSetup() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'red-fp-test-'));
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
  // This cluster is thrown away. Durability is tested on the portal's own.
  await client.query('ALTER SYSTEM SET fsync = off');
  await client.query('SELECT pg_reload_conf()');
  await client.query('CREATE DATABASE migrated');
  await client.end();
  const template = await openDatabase(new URL('/migrated', clusterUrl).href, ENTITIES);
  await template.destroy();
}
