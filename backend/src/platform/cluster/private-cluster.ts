import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { keptSecret } from '#platform/config/data-folder';
import { LOCKS } from '#platform/database/locks';
import { freePort } from '#platform/http/ports';
import { causeOf, StartupError } from '#platform/startup-error';
import { CLUSTER_USER, ClusterControl } from './cluster-control.js';

const RETRY_MS = 500;
const START_ATTEMPTS = 20;

/** The PostgreSQL server that the portal runs for itself when it has no DATABASE_URL. */
export class PrivateCluster {
  private claimConnection: pg.Client | undefined;
  private reviving: Promise<void> | undefined;
  private closed = false;
  private host = '127.0.0.1';

  private constructor(
    private readonly dataDir: string,
    private readonly control: ClusterControl,
    private readonly password: string,
    private readonly port: number,
  ) {}

  /** Creates the cluster if there is none, and starts it or attaches to it. */
  static async open(dataDir: string): Promise<PrivateCluster> {
    const control = new ClusterControl(dataDir);
    const password = keptSecret(dataDir, 'postgres-password');
    if (!control.exists()) await control.create(password);
    // After a crash the old server's processes take a moment to leave, and the new one to recover.
    for (let attempt = 1; ; attempt += 1) {
      const port = (await control.runningPort()) ?? (await freePort());
      const cluster = new PrivateCluster(dataDir, control, password, port);
      try {
        await cluster.ensureRunning();
        return cluster;
      } catch (error) {
        if (attempt < START_ATTEMPTS) await sleep(RETRY_MS);
        else if (error instanceof StartupError) throw error;
        else throw new StartupError(`PostgreSQL no responde (${causeOf(error)}).`);
      }
    }
  }

  get url(): string {
    return `postgres://${CLUSTER_USER}:${this.password}@${encodeURIComponent(this.host)}:${this.port}/postgres`;
  }

  /**
   * Marks this process as the folder's one portal. The mark is a lock on a connection, so it goes
   * with a killed process; and losing the connection tells that the server needs restarting.
   */
  async claim(): Promise<void> {
    const connection = await this.takeLock();
    if (!connection) {
      throw new StartupError(`Ya hay un portal en marcha con la carpeta de datos ${this.dataDir}.`);
    }
    this.claimConnection = connection;
    connection.on('end', () => {
      this.claimConnection = undefined;
      this.reviving = this.revive();
    });
  }

  /** Stops the server, unless another portal is using it. */
  async close(): Promise<void> {
    this.closed = true;
    await this.reviving;
    const lock = this.claimConnection ?? (await this.takeLock().catch(() => undefined));
    if (lock) await this.control.stop();
    await lock?.end();
  }

  private async ensureRunning(): Promise<void> {
    if (!(await this.control.runningPort())) await this.control.start(this.port);
    this.host = this.control.socketFolder() ?? '127.0.0.1';
    await (await this.connect()).end();
  }

  private async revive(): Promise<void> {
    while (!this.closed) {
      try {
        await this.ensureRunning();
        return await this.claim();
      } catch {
        await sleep(RETRY_MS);
      }
    }
  }

  private async takeLock(): Promise<pg.Client | undefined> {
    const connection = await this.connect();
    const { rows } = await connection.query<{ taken: boolean }>(
      'SELECT pg_try_advisory_lock($1, 0) AS taken',
      [LOCKS.portalOnDataFolder],
    );
    if (rows[0]?.taken) return connection;
    await connection.end();
    return undefined;
  }

  private async connect(): Promise<pg.Client> {
    const connection = new pg.Client(this.url);
    // The «end» event follows every error, and is the one that matters.
    connection.on('error', () => undefined);
    await connection.connect();
    return connection;
  }
}
