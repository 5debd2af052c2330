import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { DataSource, MigrationExecutor, type DataSourceOptions, type EntityManager } from 'typeorm';
import { MIGRATIONS } from '#platform/migrations/index';
import { causeOf, StartupError } from '#platform/startup-error';
import { lockExclusive } from './locks.js';
import { SnakeCaseNaming } from './naming.js';
import { noticePooler } from './prepared.js';

const POOL_SIZE = 20;
/** A new connection has to plan each statement again. Some firewalls drop an idle one after four minutes. */
const IDLE_MS = 180_000;
const OLDEST_SERVER = 15;

// A day has no zone: turned into a Date it would shift with the server's.
pg.types.setTypeParser(pg.types.builtins.DATE, (day) => day);

/** Tells this process's connections from those of another portal. */
const APPLICATION = `red-fp ${randomUUID()}`;

/** Connects, and brings the schema up to date. */
export async function openDatabase(
  url: string,
  entities: DataSourceOptions['entities'],
): Promise<DataSource> {
  const database = await connect(url, entities);
  await closingOnFailure(database, migrate);
  return database;
}

/** Connects, and checks that the server will do. */
export async function connect(
  url: string,
  entities: DataSourceOptions['entities'],
  poolSize = POOL_SIZE,
): Promise<DataSource> {
  const database = new DataSource({
    type: 'postgres',
    driver: pg,
    url,
    entities,
    migrations: MIGRATIONS,
    migrationsTableName: 'migration',
    namingStrategy: new SnakeCaseNaming(),
    applicationName: APPLICATION,
    poolSize,
    // Also how long a request waits for a free connection, which on the last evening can be seconds.
    connectTimeoutMS: 30_000,
    parseInt8: true,
    installExtensions: false,
    extra: { onConnect, idleTimeoutMillis: IDLE_MS },
    // The pool replaces a broken idle connection by itself.
    poolErrorHandler: () => undefined,
  });
  try {
    await database.initialize();
  } catch (error) {
    throw new StartupError(
      `No se puede conectar con la base de datos; revisa DATABASE_URL (${causeOf(error)}).`,
    );
  }
  await closingOnFailure(database, checkServer);
  await closingOnFailure(database, noticePooler);
  return database;
}

function onConnect(client: pg.ClientBase): Promise<unknown> {
  // A connection that breaks as it changes hands has no other listener, and would end the process.
  client.on('error', () => undefined);
  // Compiling a query takes half a second, where running any of ours takes milliseconds.
  return client.query('SET jit = off');
}

async function closingOnFailure(
  database: DataSource,
  step: (database: DataSource) => Promise<void>,
): Promise<void> {
  try {
    await step(database);
  } catch (error) {
    await database.destroy();
    throw error;
  }
}

async function checkServer(database: DataSource): Promise<void> {
  const [server] = await database.query<
    [{ major: number; encoding: string; spanish: boolean; unicodeAware: boolean }]
  >(
    `SELECT current_setting('server_version_num')::int / 10000 AS major,
            current_setting('server_encoding') AS encoding,
            EXISTS (SELECT FROM pg_collation WHERE collname = 'es-x-icu') AS spanish,
            to_tsvector('simple', '¿plazo') = to_tsvector('simple', 'plazo') AS "unicodeAware"`,
  );
  if (server.major < OLDEST_SERVER) {
    throw new StartupError(`Hace falta PostgreSQL ${OLDEST_SERVER} o posterior.`);
  }
  if (server.encoding !== 'UTF8' || !server.unicodeAware) {
    throw new StartupError(
      'La base de datos debe usar UTF-8 en la codificación y en LC_CTYPE; créala con: ' +
        'createdb -T template0 -E UTF8 --lc-ctype=C.UTF-8 NOMBRE',
    );
  }
  if (!server.spanish) {
    throw new StartupError('Hace falta un PostgreSQL con ICU, para ordenar en español.');
  }
}

/** The migrations run in one transaction, and on one replica at a time. */
export async function migrate(database: DataSource): Promise<void> {
  try {
    await database.transaction(migrateWithin);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`No se ha podido preparar la base de datos (${causeOf(error)}).`);
  }
}

export async function migrateWithin(tx: EntityManager): Promise<void> {
  await lockExclusive(tx, 'migrations');
  const executor = new MigrationExecutor(tx.dataSource, tx.queryRunner);
  const applied = await executor.getExecutedMigrations();
  if (applied.some(({ name }) => !MIGRATIONS.some((known) => known.name === name))) {
    throw new StartupError('La base de datos es de una versión más reciente del portal.');
  }
  if (applied.length === MIGRATIONS.length) return;
  await lockExclusive(tx, 'backup');
  await executor.executePendingMigrations();
}

/** Whether another process of the portal is using this database. */
export async function othersConnected(db: EntityManager): Promise<boolean> {
  const others = await db.query<unknown[]>(
    `SELECT FROM pg_stat_activity
     WHERE datname = current_database() AND application_name LIKE 'red-fp %' AND application_name <> $1`,
    [APPLICATION],
  );
  return others.length > 0;
}
