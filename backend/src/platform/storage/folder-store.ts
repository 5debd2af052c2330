import fs from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { errorCode } from '#platform/startup-error';
import {
  FileStore,
  OWNER_MARK,
  type StoredObject,
  type StoreFacts,
  storeUnavailable,
} from './file-store.js';

export class FolderStore extends FileStore {
  constructor(private readonly folder: string) {
    super();
  }

  put(key: string, content: AsyncIterable<Uint8Array>): Promise<void> {
    return this.write(key, content).catch(asOutage);
  }

  private async write(key: string, content: AsyncIterable<Uint8Array>): Promise<void> {
    await fs.mkdir(this.folder, { recursive: true, mode: 0o700 });
    const file = await fs.open(this.pathOf(key), 'wx', 0o600);
    try {
      await fs.writeFile(file, content);
      await file.sync();
    } catch (error) {
      await this.remove(key);
      throw error;
    } finally {
      await file.close();
    }
    // The name is durable only once the folder is.
    const folder = await fs.open(this.folder, 'r');
    await folder.sync().finally(() => folder.close());
  }

  async read(key: string): Promise<Readable | undefined> {
    const file = await fs.open(this.pathOf(key), 'r').catch(unlessMissing).catch(asOutage);
    return file?.createReadStream();
  }

  async *list(): AsyncIterable<StoredObject> {
    for (const key of (await fs.readdir(this.folder).catch(unlessMissing)) ?? []) {
      const stats = await fs.stat(this.pathOf(key)).catch(unlessMissing);
      if (stats && key !== OWNER_MARK)
        yield {
          key: stats.isDirectory() ? `${key}/` : key,
          size: stats.size,
          modifiedAt: stats.mtime,
        };
    }
  }

  async remove(key: string): Promise<void> {
    await fs.rm(this.pathOf(key), { force: true });
  }

  async describe(): Promise<StoreFacts> {
    // The folder is made with its first file.
    const disk = await fs.statfs(this.folder).catch(() => fs.statfs(path.dirname(this.folder)));
    return { kind: 'folder', location: this.folder, freeBytes: disk.bavail * disk.bsize };
  }

  private pathOf(key: string): string {
    return path.join(this.folder, key);
  }
}

/** A volume that is unmounted, read-only or failing. Any other error is its caller's, or a full disk. */
function asOutage(error: unknown): never {
  const code = errorCode(error) ?? '';
  if (!/^(EIO|EROFS|EACCES|ESTALE|ENOTDIR|ENOENT|EEXIST)$/.test(code)) throw error;
  throw storeUnavailable('no responde', code);
}

function unlessMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
  return undefined;
}
