import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { FOREIGN_STORE } from '#files/store-alarms.service';
import { claimStore } from '#files/store-owner';
import { type Actor, may } from '#platform/access/actor';
import { ApiError } from '#platform/http/api-error';
import { randomToken } from '#platform/keys/digest';
import { errorCode } from '#platform/startup-error';
import { FileStore } from '#platform/storage/file-store';
import type { ProbeDto, ProbeStepDto, StorageDto } from './probe.dto.js';

const PROBE_BYTES = 1024 * 1024;

const FOLDER_PROBLEMS: Record<string, string> = {
  ENOSPC: 'No queda espacio en el disco.',
  EDQUOT: 'Se ha agotado la cuota de disco.',
  EACCES: 'El portal no tiene permiso sobre la carpeta.',
  EROFS: 'El disco es de solo lectura.',
};

/** Resolves to what went wrong, if anything did. */
type Step = () => Promise<string | void> | string | void;

@Injectable()
export class StorageProbe {
  constructor(
    private readonly db: EntityManager,
    private readonly store: FileStore,
  ) {}

  async state(actor: Actor): Promise<StorageDto> {
    const { location, ...facts } = await this.store.describe();
    const [used] = await this.db.query<[Pick<StorageDto, 'files' | 'usedBytes'>]>(
      'SELECT count(*) AS files, coalesce(sum(size), 0)::bigint AS "usedBytes" FROM stored_file',
    );
    // A store that is down is the probe's to report.
    const isOurs = await claimStore(this.db.dataSource, this.store).catch(() => true);
    return {
      ...facts,
      ...used,
      warning: isOurs ? null : FOREIGN_STORE,
      location: may(actor, 'files.manage') ? location : null,
    };
  }

  async run(): Promise<ProbeDto> {
    const { store } = this;
    const [key, probe] = [randomToken(), randomBytes(PROBE_BYTES)];
    let copy: Buffer | undefined;
    const write = await attempt('Escribir', () => store.put(key, Readable.from([probe])));
    const read = await attempt(
      'Leer',
      write.passed &&
        (async () => {
          const content = await store.read(key);
          copy = content && (await buffer(content));
          return copy ? undefined : 'El archivo recién escrito no está.';
        }),
    );
    const compare = await attempt(
      'Comparar',
      read.passed &&
        (() => (copy?.equals(probe) ? undefined : 'Lo leído no es lo que se escribió.')),
    );
    const remove = await attempt(
      'Borrar',
      write.passed &&
        (async () => {
          await store.remove(key);
          return (await store.read(key))?.destroy()
            ? 'El archivo sigue ahí después de borrarlo.'
            : undefined;
        }),
    );
    const steps = [write, read, compare, remove];
    return { steps, bytes: PROBE_BYTES, passed: steps.every(({ passed }) => passed) };
  }
}

async function attempt(label: string, step: Step | false | null): Promise<ProbeStepDto> {
  if (!step) return { label, passed: null, milliseconds: null, problem: null };
  const start = performance.now();
  const problem = (await Promise.resolve(step()).catch(inWords)) ?? null;
  return {
    label,
    problem,
    passed: !problem,
    milliseconds: Math.round(10 * (performance.now() - start)) / 10,
  };
}

function inWords(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  return FOLDER_PROBLEMS[errorCode(error) ?? ''] ?? 'No se puede usar la carpeta de archivos.';
}
