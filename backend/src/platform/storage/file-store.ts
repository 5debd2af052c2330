import type { Readable } from 'node:stream';
import { ApiError } from '#platform/http/api-error';

export interface StoredObject {
  /** Ends in a slash for a subfolder, which the portal never makes or looks into. */
  key: string;
  size: number;
  modifiedAt: Date;
}

/** Says which portal may remove things from the store. It is no content, so `list` leaves it out. */
export const OWNER_MARK = '.red-fp-owner';

export const STORE_KINDS = ['folder', 's3'] as const;

export interface StoreFacts {
  kind: (typeof STORE_KINDS)[number];
  /** It holds no credentials. */
  location: string;
  freeBytes: number | null;
}

/** Where file contents live, under keys that the portal chooses. A content never changes. */
export abstract class FileStore {
  /** Resolves only when the content would survive a power cut. If it fails, nothing is kept. */
  abstract put(key: string, content: AsyncIterable<Uint8Array>): Promise<void>;
  abstract read(key: string): Promise<Readable | undefined>;
  abstract list(): AsyncIterable<StoredObject>;
  abstract remove(key: string): Promise<void>;
  abstract describe(): Promise<StoreFacts>;
}

/** Left as they come, a store's errors would be taken for the database's. */
export function storeUnavailable(trouble: string, cause: string): ApiError {
  const message = `El almacén de archivos ${trouble}. Inténtalo de nuevo más tarde.`;
  return Object.assign(new ApiError(503, 'storage_unavailable', message), { cause });
}
