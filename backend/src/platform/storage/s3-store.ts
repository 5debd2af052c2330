import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  NoSuchKey,
  S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { type S3Settings, SAMPLE_FOLDER } from '../config/s3-settings.js';
import { errorCode } from '../startup-error.js';
import {
  FileStore,
  OWNER_MARK,
  type StoredObject,
  type StoreFacts,
  storeUnavailable,
} from './file-store.js';

/** An upload holds two parts in memory, and may have 10,000. */
const PART_BYTES = 8 * 1024 * 1024;
/** A slow download holds a connection, so the SDK's 50 are too few. */
const AGENT = { keepAlive: true, maxSockets: 1000 };

const CAUSES: Record<string, string> = {
  NoSuchBucket: 'no tiene el depósito indicado',
  InvalidAccessKeyId: 'rechaza las credenciales',
  SignatureDoesNotMatch: 'rechaza las credenciales',
  AccessDenied: 'deniega el acceso',
};

export class S3Store extends FileStore {
  private readonly client: S3Client;

  constructor(private readonly settings: S3Settings) {
    super();
    const { endpoint, region, credentials } = settings;
    this.client = new S3Client({
      ...{ endpoint, region, credentials },
      forcePathStyle: true,
      // Not every compatible service takes the SDK's own checksums.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      requestHandler: {
        connectionTimeout: 5000,
        socketTimeout: 60_000,
        httpAgent: AGENT,
        httpsAgent: AGENT,
      },
    });
  }

  async put(key: string, content: AsyncIterable<Uint8Array>): Promise<void> {
    const body = Readable.from(content);
    let contentFailure: Error | undefined;
    body.once('error', (error) => {
      if (error.name !== 'AbortError') contentFailure = error;
    });
    const params = { ...this.objectAt(key), Body: body };
    try {
      await new Upload({ client: this.client, params, partSize: PART_BYTES, queueSize: 2 }).done();
    } catch (error) {
      throw contentFailure ?? unavailable(error);
    } finally {
      // The caller can drain its source only once this has let go of it.
      await finished(body.destroy()).catch(() => undefined);
    }
  }

  async read(key: string): Promise<Readable | undefined> {
    try {
      return (await this.client.send(new GetObjectCommand(this.objectAt(key)))).Body as Readable;
    } catch (error) {
      if (error instanceof NoSuchKey) return undefined;
      throw unavailable(error);
    }
  }

  async *list(): AsyncIterable<StoredObject> {
    const { bucket: Bucket, prefix: Prefix } = this.settings;
    let ContinuationToken: string | undefined;
    do {
      const page = await this.client
        .send(new ListObjectsV2Command({ Bucket, Prefix, Delimiter: '/', ContinuationToken }))
        .catch(fail);
      for (const { Key = '', LastModified = new Date(), Size = 0 } of page.Contents ?? []) {
        if (Key !== Prefix && Key !== Prefix + OWNER_MARK)
          yield { key: Key.slice(Prefix.length), modifiedAt: LastModified, size: Size };
      }
      for (const folder of page.CommonPrefixes ?? []) {
        const key = folder.Prefix?.slice(Prefix.length);
        if (key && key !== `${SAMPLE_FOLDER}/`) yield { key, modifiedAt: new Date(), size: 0 };
      }
      ContinuationToken = page.NextContinuationToken;
    } while (ContinuationToken);
  }

  async remove(key: string): Promise<void> {
    await this.client.send(new DeleteObjectCommand(this.objectAt(key))).catch(fail);
  }

  describe(): Promise<StoreFacts> {
    const { endpoint, bucket, prefix } = this.settings;
    return Promise.resolve({
      kind: 's3',
      location: `${endpoint}/${bucket}/${prefix}`,
      freeBytes: null,
    });
  }

  private objectAt(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.settings.bucket, Key: this.settings.prefix + key };
  }
}

function unavailable(error: unknown): Error {
  const { name } = error as Error;
  return storeUnavailable(CAUSES[name] ?? 'no responde', errorCode(error) ?? name);
}

function fail(error: unknown): never {
  throw unavailable(error);
}
