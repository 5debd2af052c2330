import 'reflect-metadata';
import http from 'node:http';
import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { SchedulerRegistry } from '@nestjs/schedule';
import { hash } from '@node-rs/argon2';
import supertest from 'supertest';
import type { DataSource } from 'typeorm';
import { DAILY_BACKUP } from '#backup/daily/daily-backup.service';
import { createApp } from '#create-app';
import { DEADLINE_JOB } from '#work/deadline-job';
import { SampleData } from '#demo/sample-data.service';
import { ENTITIES } from '#model/entities';
import type { Role } from '#platform/access/roles';
import { Clock } from '#platform/clock/clock';
import { loadConfig } from '#platform/config/config';
import { openDatabase } from '#platform/database/open-database';
import { Keys } from '#platform/keys/keys';
import type { FileStore } from '#platform/storage/file-store';
import { FolderStore } from '#platform/storage/folder-store';
import { createUser } from '#users/create-user';
import { AiStandIn } from './ai-stand-in.js';
import { type Agent, bodyOf, type Person } from './http.js';
import type { Mailbox } from './mailbox.js';
import { sampleDatabase, scratchDatabase, scratchFolder } from './scratch.js';

/** A Monday. Every test starts with the clock stopped here. */
export const NOW = '2026-03-02T10:00:00Z';
export const PASSWORD = 'una clave de prueba';
export const PUBLIC_URL = 'http://portal.test';
export const SECRET = 'a secret for the tests';

interface Options {
  demo?: boolean;
  /** In demo mode, with the sample data made. */
  sample?: boolean;
  /** With no account and no centre, as after a first start. */
  empty?: boolean;
  /** Logs nothing, for a file that causes a 500 on purpose. */
  silent?: boolean;
  /** Where its mail goes. With none, it has no SMTP server. */
  mailbox?: Mailbox;
  environment?: Record<string, string>;
  /** Where its files go. By default, a folder of its own. */
  store?: () => Promise<FileStore>;
  /** Fills its database and its folder before it starts. */
  prepare?: (portal: TestPortal) => Promise<void>;
}

/** The whole application on a database, a file store and a clock of its own. */
export class TestPortal {
  readonly clock = new Clock();
  keys = new Keys(SECRET);
  /** Every test portal's providers, so that none can reach a real one. */
  readonly ai = new AiStandIn();
  readonly filesFolder = scratchFolder();
  files: FileStore = new FolderStore(this.filesFolder);
  app!: NestExpressApplication;
  database!: DataSource;
  databaseUrl!: string;
  /** What it was given as its environment. */
  settings!: Record<string, string | undefined>;
  url!: string;
  administrador!: Person;
  coordinador!: Person;
  /** The centre of the factories' projects. */
  centerId!: number;
  /** Cheap to check, since the factories sign thousands of people in. */
  private readonly passwordHash = hash(PASSWORD, { memoryCost: 8, timeCost: 1 });
  /** Without it, supertest would open a connection for each request. */
  private readonly connections = new http.Agent({ keepAlive: true });
  private people = 0;

  async open({
    sample = false,
    demo = sample,
    empty = sample,
    silent = false,
    mailbox,
    environment,
    store,
    prepare,
  }: Options): Promise<void> {
    if (store) this.files = await store();
    this.clock.set(new Date(NOW));
    this.databaseUrl = await (sample
      ? sampleDatabase(this.filesFolder, makeSample)
      : scratchDatabase());
    await prepare?.(this);
    await this.ai.start();
    const LOG_LEVEL = silent ? 'silent' : 'error';
    this.settings = {
      PUBLIC_URL,
      LOG_LEVEL,
      DATA_DIR: this.filesFolder,
      SMTP_URL: mailbox?.url,
      ...this.ai.environment,
      ...environment,
    };
    await this.start(demo);
    if (empty) return;
    [{ id: this.centerId }] = await this.database.query(
      `INSERT INTO educational_center (code, name) VALUES ('99000001', 'CIFP Los Alisios') RETURNING id`,
    );
    this.administrador = await this.signedIn('administrador');
    this.coordinador = await this.signedIn('coordinador');
  }

  /** Stops the application and starts another on the same data. It answers at a new address. */
  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  async stop(): Promise<void> {
    this.connections.destroy();
    await this.app?.close();
  }

  async start(demo = false): Promise<void> {
    const { clock, keys, files } = this;
    this.database = await openDatabase(this.databaseUrl, ENTITIES);
    const config = loadConfig(this.settings, demo);
    this.app = await createApp({ config, database: this.database, clock, keys, files });
    // A connection that the server closed for being idle could fail the request that had just taken it.
    this.app.getHttpServer().keepAliveTimeout = 0;
    await this.app.listen(0, '127.0.0.1');
    this.url = await this.app.getUrl();
    // Tests run them when they choose to: by the wall clock they would add notices at random.
    for (const job of [DEADLINE_JOB, DAILY_BACKUP])
      await this.app.get(SchedulerRegistry).getCronJob(job).stop();
  }

  async close(): Promise<void> {
    await this.stop();
    await this.ai.stop();
  }

  /** A browser with no session, which keeps the cookies that it is given. */
  anonymous(): Agent {
    return supertest.agent(this.url).use((request) => request.agent(this.connections));
  }

  /** A new account, in a browser of its own. */
  async signedIn(roles: Role | Role[], educationalCenterId?: number): Promise<Person> {
    const username = `persona${++this.people}`;
    const details = {
      ...{ username, firstName: 'Nombre', lastName: username, email: `${username}@example.org` },
      passwordHash: await this.passwordHash,
      createdAt: this.clock.now(),
      emailVouchedBy: 'administrador' as const,
      educationalCenterId,
    };
    await createUser(this.database.manager, details, [roles].flat());
    return this.signIn(username);
  }

  login(username: string, password = PASSWORD, code?: string) {
    return this.anonymous().post('/api/login').send({ username, password, code });
  }

  /** Every row of every table, to look for what must not be stored. */
  async dump(): Promise<string> {
    const tables = await this.database.query(
      `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`,
    );
    const rows = tables.map(({ tablename }) => this.database.query(`TABLE "${tablename}"`));
    return JSON.stringify(await Promise.all(rows));
  }

  async signIn(username: string, password = PASSWORD): Promise<Person> {
    const agent = this.anonymous();
    const { user } = await bodyOf(agent.post('/api/login').send({ username, password }));
    return Object.assign(agent, { id: user.id, username, email: user.email });
  }

  /** Stops the clock at another instant. Unlike `clock.set`, it ends nobody's session. */
  async travelTo(instant: string): Promise<void> {
    this.clock.set(new Date(instant));
    await this.database.query(
      `UPDATE sign_in SET expires_at = $1::timestamptz + '1 hour', last_active_at = $1, confirmed_at = $1`,
      [instant],
    );
  }
}

async function makeSample(): Promise<TestPortal> {
  const portal = new TestPortal();
  await portal.open({ demo: true, empty: true });
  await portal.app.get(SampleData).ensure();
  await portal.close();
  return portal;
}

let inUse = false;

/** The test file's portal. Its tests share the database. */
export function usePortal(options: Options = {}): TestPortal {
  if (inUse) throw new Error('One portal per test file: its hooks would set both clocks');
  inUse = true;
  const portal = new TestPortal();
  beforeAll(() => portal.open(options));
  beforeEach(() => portal.travelTo(NOW));
  afterAll(() => portal.close());
  return portal;
}
