import { type ChildProcess, fork } from 'node:child_process';
import fs from 'node:fs/promises';
import path from 'node:path';
import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager } from 'typeorm';
import { type BackupState, backupState, complaintOf } from '#administration/backups/backup-state';
import { copiesAmong, copyName, isDue, surplusOf } from '#administration/backups/copies';
import { PARTIAL_ENDING } from '#backup/archive';
import { PORTABLE_TEXT } from '#backup/tables';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { usersHolding } from '#model/users/user.scope';
import { NoticesService } from '#notifications/notices.service';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { lockExclusive, LOCKS, tryLockExclusive } from '#platform/database/locks';
import { notFound } from '#platform/http/api-error';
import { PATHS } from '#platform/paths';
import { causeOf, errorCode } from '#platform/startup-error';
import { counted } from '#platform/text/spanish';
import { compiled, lowerPriorityOf } from '#platform/workers/worker-process';
import type { BackupsDto } from './backups.dto.js';
import type { CopyOrder, CopyOutcome } from './copier.js';

export const DAILY_BACKUP = 'daily-backup';
const RETRY_MS = 3_600_000;

const CAUSES: Record<string, string> = {
  ENOSPC: 'No queda espacio en la carpeta de las copias.',
  EACCES: 'El portal no tiene permiso sobre la carpeta de las copias.',
  EROFS: 'La carpeta de las copias es de solo lectura.',
};

/** Makes, checks and rotates the copies in BACKUP_DIR, on whichever process gets there first. */
@Injectable()
export class DailyBackup implements OnModuleDestroy {
  private readonly logger = new Logger(DailyBackup.name);
  private running: Promise<void> | undefined;
  private copier: ChildProcess | undefined;
  private stopping = false;

  constructor(
    private readonly db: EntityManager,
    private readonly config: Config,
    private readonly notices: NoticesService,
    private readonly clock: Clock,
  ) {}

  /** It looks every minute, so a portal that was stopped at 03:00 makes up for it when it starts. */
  @Cron(CronExpression.EVERY_MINUTE, { name: DAILY_BACKUP })
  runIfDue(): Promise<void> {
    const isWanted = ({ copies, failure }: BackupState): boolean => {
      const now = this.clock.wallNow();
      const waits = failure && now.getTime() - failure.at.getTime() < RETRY_MS;
      return !waits && isDue(copies, now, this.clock.zone);
    };
    return this.running ?? this.run((tx) => tryLockExclusive(tx, 'dailyBackup'), isWanted);
  }

  /** It waits for any run that is under way, and makes no second copy if that run made one. */
  async startNow(): Promise<BackupsDto> {
    const { folder } = this.config.backups;
    if (!folder) throw notFound('la carpeta de las copias: se indica en BACKUP_DIR');
    const [latest] = (await backupState(this.db, folder)).copies;
    void this.run(
      (tx) => lockExclusive(tx, 'dailyBackup').then(() => true),
      ({ copies }) => copies[0]?.name === latest?.name,
    );
    return this.view();
  }

  async view(): Promise<BackupsDto> {
    const { folder = null, passphrase } = this.config.backups;
    const off = { folder, isEncrypted: Boolean(passphrase), isRunning: false };
    if (!folder) return { ...off, lastGoodAt: null, problem: null, copies: [] };
    // Asked first, so that a run that ends meanwhile is not shown as over with its copy missing.
    const isRunning = this.running !== undefined || (await this.runsElsewhere());
    const state = await backupState(this.db, folder);
    const complaint = complaintOf(state, this.clock.wallNow(), this.clock.zone);
    const copies = state.copies.map(async (copy) => {
      const stats = await fs.stat(path.join(folder, copy.name)).catch(() => undefined);
      return stats ? [{ ...copy, bytes: stats.size }] : [];
    });
    return {
      ...{ ...off, isRunning, lastGoodAt: state.lastGood?.madeAt ?? null },
      problem: complaint ? complaint.join('. ') : null,
      copies: (await Promise.all(copies)).flat(),
    };
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    this.copier?.kill();
    await this.running;
  }

  private async runsElsewhere(): Promise<boolean> {
    const holders = await this.db.query<unknown[]>(
      `SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database
       WHERE datname = current_database() AND locktype = 'advisory' AND classid = $1`,
      [LOCKS.dailyBackup],
    );
    return holders.length > 0;
  }

  private async run(
    takeLock: (tx: EntityManager) => Promise<boolean>,
    isWanted: (state: BackupState) => boolean,
  ): Promise<void> {
    const { folder } = this.config.backups;
    if (!folder || this.stopping) return;
    const underLock = async (lock: EntityManager): Promise<void> => {
      await lock.query(PORTABLE_TEXT);
      if (!(await takeLock(lock))) return;
      const state = await backupState(lock, folder);
      const cause = isWanted(state) && (await this.attempt(folder, state));
      if (cause) await this.complain(lock, cause, state);
    };
    const run = Promise.resolve(this.running)
      .then(() => this.db.transaction(underLock))
      .catch((error: unknown) => this.logger.warn(error));
    this.running = run;
    await run;
    if (this.running === run) this.running = undefined;
  }

  /** Resolves to what went wrong, in Spanish. Nothing older is removed unless a new copy was made. */
  private async attempt(folder: string, { tag, names }: BackupState): Promise<string | undefined> {
    const inFolder = (name: string): string => path.join(folder, name);
    const isEncrypted = Boolean(this.config.backups.passphrase);
    const facts = { madeAt: this.clock.wallNow(), isEncrypted };
    // It is named as a good copy only once it is known to lack nothing.
    const file = inFolder(copyName(tag, { ...facts, isWhole: false }));
    try {
      await fs.mkdir(folder, { recursive: true, mode: 0o700 });
      for (const name of names)
        if (name.startsWith(`red-fp-${tag}-`) && name.endsWith(PARTIAL_ENDING))
          await fs.rm(inFolder(name), { force: true });
      const outcome = await this.copyTo(file);
      if ('cause' in outcome) throw Object.assign(new Error(outcome.cause), { code: outcome.code });
      const { length: faults } = outcome.faults;
      if (!faults) await fs.rename(file, inFolder(copyName(tag, { ...facts, isWhole: true })));
      for (const { name } of surplusOf(copiesAmong(await fs.readdir(folder), tag), this.clock.zone))
        await fs.rm(inFolder(name), { force: true });
      return faults
        ? `Se ha copiado todo menos ${counted(faults, 'archivo que falta o está dañado', 'archivos que faltan o están dañados')} en el almacén: verifica los archivos.`
        : undefined;
    } catch (error) {
      if (this.stopping || errorCode(error) === 'ABORT_ERR') return undefined;
      return CAUSES[errorCode(error) ?? ''] ?? `No se ha podido hacer (${causeOf(error)}).`;
    }
  }

  private copyTo(file: string): Promise<CopyOutcome> {
    const { url: databaseUrl } = this.db.dataSource.options as { url: string };
    return new Promise((resolve, reject) => {
      if (this.stopping) return reject(new Error('The portal is stopping'));
      const copier = (this.copier = fork(compiled(new URL('./copier.js', import.meta.url)), {
        execArgv: [],
        stdio: 'ignore',
      }));
      copier.once('message', resolve).on('error', reject);
      copier.once('close', () => reject(new Error('su proceso ha terminado antes de tiempo')));
      copier.send({ config: this.config, databaseUrl, file } satisfies CopyOrder);
      lowerPriorityOf(copier);
    });
  }

  /** Each failure is recorded, and the administradores hear of the first one of each day. */
  private async complain(tx: EntityManager, cause: string, before: BackupState): Promise<void> {
    const { clock } = this;
    const at = clock.wallNow();
    this.logger.warn(`La copia de seguridad ha fallado. ${cause}`);
    await tx.insert(AuditEntry, { at, action: 'backup.fail', note: cause });
    if (before.failure && clock.dayOf(before.failure.at) === clock.dayOf(at)) return;
    const ids = (await usersHolding(tx, ['administrador']).getMany()).map(({ id }) => id);
    await this.notices.notify(tx, clock.now(), ids, {
      title: 'La copia de seguridad ha fallado',
      body: `${cause}\n\nAvisa a quien opera el portal.`,
      path: PATHS.backups,
      role: 'administrador',
    });
  }
}
