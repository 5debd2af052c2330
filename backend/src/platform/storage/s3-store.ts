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
import { type S3Settings, SAMPLE_FOLDER } from '#platform/config/s3-settings';
import { errorCode } from '#platform/startup-error';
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

const WRONG_REGION = 'está en otra región: corrige «?region=» o la dirección de S3_URL';
const SKEWED_CLOCK = 'rechaza la hora de este servidor: pon su reloj en hora';

const CAUSES: Record<string, string> = {
  NoSuchBucket: 'no tiene el depósito indicado',
  InvalidAccessKeyId: 'rechaza las credenciales',
  SignatureDoesNotMatch: 'rechaza las credenciales',
  AccessDenied: 'deniega el acceso',
  AuthorizationHeaderMalformed: WRONG_REGION,
  IllegalLocationConstraintException: WRONG_REGION,
  InvalidRegion: WRONG_REGION,
  InvalidRegionName: WRONG_REGION,
  PermanentRedirect: WRONG_REGION,
  TemporaryRedirect: WRONG_REGION,
  RequestTimeTooSkewed: SKEWED_CLOCK,
  RequestExpired: SKEWED_CLOCK,
  QuotaExceeded: 'ha agotado su cupo',
  XMinioStorageFull: 'se ha quedado sin espacio',
  SlowDown: 'está saturado',
  ENOTFOUND: 'no se encuentra: revisa su nombre en S3_URL',
  EPROTO: 'no admite https en ese puerto',
};

const BROKEN_CONNECTION = /^(ECONNRESET|EPIPE|ETIMEDOUT|TimeoutError|ERR_STREAM_PREMATURE_CLOSE)$/;
/** A download is given up when this many connections in a row bring nothing. */
const IDLE_CONNECTIONS = 3;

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
      const first = await this.open(key, 0);
      const content = Readable.from(this.resumed(key, first), { objectMode: false });
      // One that is dropped unread never starts the generator that would close its connection.
      return content.once('close', () => first.destroy());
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

  private async open(key: string, start: number): Promise<Readable> {
    const Range = start > 0 ? `bytes=${start}-` : undefined;
    const { Body } = await this.client.send(new GetObjectCommand({ ...this.objectAt(key), Range }));
    // It may break before anybody reads it, and then fails whoever does.
    return (Body as Readable).on('error', () => undefined);
  }

  /** The service and our own time-out both drop a connection whose reader has paused, so it goes on in another. */
  private async *resumed(key: string, first: Readable): AsyncGenerator<Uint8Array> {
    let [body, sent, idle] = [first, 0, 0];
    for (;;) {
      try {
        for await (const chunk of body as AsyncIterable<Uint8Array>) {
          [sent, idle] = [sent + chunk.length, 0];
          yield chunk;
        }
        return;
      } catch (error) {
        if (!BROKEN_CONNECTION.test(errorCode(error) ?? (error as Error).name)) throw error;
        if ((idle += 1) > IDLE_CONNECTIONS) fail(error);
      }
      try {
        body = await this.open(key, sent);
      } catch (error) {
        // It broke just after the last byte.
        if ((error as Error).name === 'InvalidRange') return;
        fail(error);
      }
    }
  }

  private objectAt(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.settings.bucket, Key: this.settings.prefix + key };
  }
}

function unavailable(error: unknown): Error {
  const { name, message } = error as Error;
  const code = errorCode(error) ?? name;
  const trouble =
    // Some services report a wrong region or time as a signature or an access that they refuse.
    (/\bregion\b/i.test(message) && WRONG_REGION) ||
    (/skew|signature (has )?expired|not yet (current|valid)/i.test(message) &&
      !code.includes('CERT') &&
      SKEWED_CLOCK) ||
    (/CERT|UNABLE_TO_VERIFY/.test(code) && 'tiene un certificado que no es de confianza') ||
    (CAUSES[name] ?? CAUSES[code] ?? 'no responde');
  return storeUnavailable(trouble, code);
}

function fail(error: unknown): never {
  throw unavailable(error);
}
