import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { FileScan, type ScanStatus } from '#model/files/file-scan.entity';
import { StoredFile } from '#model/files/stored-file.entity';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { ApiError, conflict } from '#platform/http/api-error';
import { scan } from './clamd.js';
import { ScanQueue } from './scan-queue.js';

/** How long an upload that is scanned on the spot waits for clamd. */
const ON_THE_SPOT_MS = 20_000;

const REFUSALS: Record<Exclude<ScanStatus, 'clean'>, [code: string, message: string]> = {
  pending: [
    'file_not_scanned',
    'El antivirus aún no ha analizado este archivo. Está guardado, y podrá abrirse en cuanto lo haga.',
  ],
  unscannable: [
    'file_not_scanned',
    'El antivirus no ha podido analizar este archivo, así que solo puede abrirlo quien lo subió.',
  ],
  infected: [
    'file_infected',
    'El antivirus ha encontrado un programa dañino en este archivo, y el portal no lo entrega.',
  ],
};

export function isWithheld(error: unknown): error is ApiError {
  return error instanceof ApiError && Object.values(REFUSALS).some(([code]) => code === error.code);
}

interface Scanned {
  id: number;
  status: ScanStatus;
  uploaderId: number;
}

/** Decides who may have a file's content, from what the antivirus has said of it. */
@Injectable()
export class Quarantine {
  constructor(
    private readonly db: EntityManager,
    private readonly queue: ScanQueue,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  async admit(tx: EntityManager, { id }: StoredFile): Promise<void> {
    if (this.config.clamd)
      await tx.insert(FileScan, { id, status: 'pending', since: this.clock.wallNow() });
  }

  /** For an upload that is used at once and never stored, so that it cannot wait in the queue. */
  async requireClean(bytes: Uint8Array): Promise<void> {
    if (!this.config.clamd) return;
    const verdict = await scan(this.config.clamd, [bytes], ON_THE_SPOT_MS).catch(() => undefined);
    if (verdict?.status === 'infected')
      throw conflict(
        'file_infected',
        'El antivirus ha encontrado un programa dañino en este archivo, y no se ha guardado.',
      );
    if (verdict?.status !== 'clean')
      throw conflict(
        'file_not_scanned',
        `El antivirus no ha podido analizar este archivo, y no se ha guardado. ${verdict?.detail ?? 'Inténtalo más tarde.'}`,
      );
  }

  /** Until a file is found clean only its uploader gets it, and nobody gets an infected one. */
  async refusal(storageKey: string, readerId?: number): Promise<ApiError | undefined> {
    let scanned = await this.scanOf(storageKey);
    // An operator who has taken the antivirus away has chosen to serve files unscanned.
    const needsNoScan = !this.config.clamd || scanned?.uploaderId === readerId;
    if (scanned?.status === 'pending' && !needsNoScan) {
      await this.queue.hurry(scanned.id);
      scanned = await this.scanOf(storageKey);
    }
    if (!scanned || scanned.status === 'clean') return undefined;
    if (needsNoScan && scanned.status !== 'infected') return undefined;
    return conflict(...REFUSALS[scanned.status]);
  }

  private async scanOf(storageKey: string): Promise<Scanned | undefined> {
    const [scanned] = await this.db.query<Scanned[]>(
      `SELECT id, status, uploaded_by_id AS "uploaderId"
       FROM stored_file JOIN file_scan USING (id) WHERE storage_key = $1`,
      [storageKey],
    );
    return scanned;
  }
}
