import path from 'node:path';
import type { Config } from '#platform/config/config';
import type { FileStore } from './file-store.js';
import { FolderStore } from './folder-store.js';

export async function openStore({ s3, dataDir }: Config): Promise<FileStore> {
  if (!s3) return new FolderStore(path.join(dataDir, 'files'));
  // The SDK is large, and most portals never need it.
  const { S3Store } = await import('./s3-store.js');
  return new S3Store(s3);
}
