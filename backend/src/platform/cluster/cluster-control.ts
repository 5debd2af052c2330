import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { promisify } from 'node:util';
import { causeOf, StartupError } from '#platform/startup-error';
import { findBinaries, type SystemUser } from './binaries.js';

export const CLUSTER_USER = 'redfp';

/** A socket's whole path must fit in 103 bytes, and pg_ctl passes this one through a shell. */
const SOCKET_FOLDER = /^\/[\w./-]{1,85}$/;

const SETTINGS = `
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
fsync = on
`;

/** Drives initdb and pg_ctl on the cluster in a data folder, as an unprivileged user. */
export class ClusterControl {
  private readonly folder: string;
  private readonly user: SystemUser | undefined;
  private readonly binaries: string;

  constructor(private readonly dataDir: string) {
    this.folder = path.join(dataDir, 'postgres');
    this.user = process.getuid?.() === 0 ? this.unprivilegedUser() : undefined;
    if (this.user) letUserReach(dataDir, this.user);
    const major = this.exists() ? Number(this.read('PG_VERSION')) : undefined;
    this.binaries = findBinaries({ major, user: this.user, dataDir });
  }

  exists(): boolean {
    return fs.existsSync(path.join(this.folder, 'PG_VERSION'));
  }

  /** Made aside and then renamed, so that an interrupted first start leaves no half cluster. */
  async create(password: string): Promise<void> {
    const scratch = fs.mkdtempSync(`${this.folder}-new-`);
    const [cluster, passwordFile] = [path.join(scratch, 'cluster'), path.join(scratch, 'password')];
    try {
      fs.writeFileSync(passwordFile, password);
      for (const entry of [scratch, passwordFile]) {
        if (this.user) fs.chownSync(entry, this.user.uid, this.user.gid);
      }
      const ctype = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
      await this.run('initdb', [
        ...['-D', cluster, '-U', CLUSTER_USER, '-A', 'scram-sha-256', '--pwfile', passwordFile],
        ...['-E', 'UTF8', '--locale=C', `--lc-ctype=${ctype}`],
        ...['--locale-provider=icu', '--icu-locale=es-ES'],
      ]);
      fs.appendFileSync(path.join(cluster, 'postgresql.conf'), SETTINGS, { flush: true });
      fs.renameSync(cluster, this.folder);
    } catch (error) {
      if (this.exists()) return;
      throw new StartupError(`No se ha podido crear la base de datos (${causeOf(error)}).`);
    } finally {
      fs.rmSync(scratch, { recursive: true, force: true });
    }
  }

  /** The port of a server that is running, perhaps left behind by a portal that was killed. */
  async runningPort(): Promise<number | undefined> {
    try {
      await this.run('pg_ctl', ['status', '-D', this.folder]);
      return Number(this.read('postmaster.pid').split('\n')[3]);
    } catch {
      return undefined;
    }
  }

  /** The folder of the running server's Unix socket, if it has one. */
  socketFolder(): string | undefined {
    return this.read('postmaster.pid').split('\n')[4] || undefined;
  }

  /** A Unix socket costs less than loopback. It goes in the cluster's folder, which only its owner can enter. */
  async start(port: number): Promise<void> {
    const log = path.join(this.folder, 'server.log');
    const startWith = (options: string): Promise<void> =>
      this.run('pg_ctl', ['start', '-w', '-D', this.folder, '-l', log, '-o', options]);
    const withSocket = await this.takesSocket();
    try {
      await startWith(withSocket ? `-p ${port} -k ${this.folder}` : `-p ${port}`);
    } catch {
      throw new StartupError(`PostgreSQL no ha podido arrancar: mira el motivo en ${log}.`);
    }
  }

  async stop(): Promise<void> {
    if (await this.runningPort())
      await this.run('pg_ctl', ['stop', '-m', 'fast', '-D', this.folder]);
  }

  /** Some shared folders cannot hold a socket, and only trying tells. */
  private async takesSocket(): Promise<boolean> {
    if (!SOCKET_FOLDER.test(this.folder)) return false;
    const trial = net.createServer().listen(path.join(this.folder, `.s.${process.pid}`));
    return once(trial, 'listening').then(
      () => once(trial.close(), 'close').then(() => true),
      () => false,
    );
  }

  private read(name: string): string {
    return fs.readFileSync(path.join(this.folder, name), 'utf8');
  }

  private async run(program: string, args: string[]): Promise<void> {
    await promisify(execFile)(path.join(this.binaries, program), args, {
      ...this.user,
      cwd: '/',
      env: { PATH: process.env.PATH, LC_ALL: 'C' },
    });
  }

  /** PostgreSQL refuses to run as root: use the cluster's owner, or a system account. */
  private unprivilegedUser(): SystemUser {
    const owner = this.exists() ? fs.statSync(this.folder) : undefined;
    if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };
    const user = systemUser('postgres') ?? systemUser('nobody');
    if (!user) {
      throw new StartupError('PostgreSQL no puede ejecutarse como root: crea el usuario postgres.');
    }
    // A data folder that root has copied belongs to root.
    if (owner) spawnSync('chown', ['-R', `${user.uid}:${user.gid}`, this.folder]);
    return user;
  }
}

function systemUser(name: string): SystemUser | undefined {
  const [uid, gid] = ['-u', '-g'].map((flag) =>
    Number(spawnSync('id', [flag, name], { encoding: 'utf8' }).stdout),
  );
  return uid && gid ? { uid, gid } : undefined;
}

function letUserReach(dataDir: string, user: SystemUser): void {
  // The sample data lives one level down in the operator's folder.
  const ours = path.basename(dataDir) === 'demo' ? [path.dirname(dataDir), dataDir] : [dataDir];
  for (const folder of ours) fs.chmodSync(folder, fs.statSync(folder).mode | 0o011);
  if (spawnSync('test', ['-x', dataDir], { ...user, cwd: '/' }).status !== 0) {
    throw new StartupError(
      `PostgreSQL no se ejecuta como root y su usuario no puede llegar a ${dataDir}: ` +
        'elige otra carpeta con DATA_DIR, como /var/lib/red-fp.',
    );
  }
}
