import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { StorageEngine } from 'multer';
import { EntityManager, In } from 'typeorm';
import { FileJob } from '#model/files/file-job.entity';
import { StoredFile } from '#model/files/stored-file.entity';
import type { Actor } from '#platform/access/actor';
import { Config } from '#platform/config/config';
import { ApiError } from '#platform/http/api-error';
import { receiveUpload } from '#platform/http/upload';
import { randomToken, sha256 } from '#platform/keys/digest';
import { errorCode } from '#platform/startup-error';
import { FileStore } from '#platform/storage/file-store';
import { tidyText } from '#platform/text/tidy';
import { Quarantine } from './antivirus/quarantine.service.js';
import { askedRange } from './asked-range.js';
import { AlteredContent, checkedContent, partOf } from './checked-content.js';
import { opensInline } from './file-formats.js';
import { identifyFile } from './identify-file.js';
import { pdfNamesAuthor } from './pdf-author.js';
import { StoreAlarms } from './store-alarms.service.js';

const HEAD_BYTES = 64 * 1024;
const NAME_CHARACTERS = 255;
const TOLD = 'Hemos avisado a la administración para que lo reponga.';

/** A content that is safely stored and has no row yet. */
export type ReceivedFile = Pick<
  StoredFile,
  'storageKey' | 'name' | 'mediaType' | 'size' | 'sha256'
>;

type Recorded = Pick<ReceivedFile, 'storageKey' | 'size'> & { sha256?: string };

type Content = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

@Injectable()
export class FilesService {
  constructor(
    private readonly store: FileStore,
    private readonly config: Config,
    private readonly db: EntityManager,
    private readonly alarms: StoreAlarms,
    private readonly quarantine: Quarantine,
  ) {}

  /** Streams an upload to the store. Call it outside any transaction: it can take minutes. */
  async receive(request: Request): Promise<ReceivedFile> {
    let saving: Promise<ReceivedFile> | undefined;
    const storage: StorageEngine = {
      _handleFile: (_request, file, done) => {
        saving = this.save(file.originalname, untruncated(file.stream));
        // A refusal is reported below, once the rest of the request has been read.
        void saving.catch(() => file.stream.resume()).then(() => done(null, {}));
      },
      // What is left with no row is the collector's to remove.
      _removeFile: (_request, _file, done) => done(null),
    };
    await receiveUpload(request, this.config.attachmentBytes, storage);
    return saving as Promise<ReceivedFile>;
  }

  async save(originalName: string, content: Content): Promise<ReceivedFile> {
    const file = {
      storageKey: randomToken(),
      name: cleanName(originalName),
      mediaType: '',
      size: 0,
    };
    const hash = createHash('sha256');
    const head: Uint8Array[] = [];
    async function* measured(): AsyncIterable<Uint8Array> {
      for await (const chunk of content) {
        if (file.size < HEAD_BYTES) head.push(chunk);
        file.size += chunk.length;
        hash.update(chunk);
        yield chunk;
      }
      // Refused before the store commits it, so that it takes up no room.
      Object.assign(file, await identifyFile(file.name, Buffer.concat(head)));
    }
    await this.store.put(file.storageKey, measured());
    return { ...file, sha256: hash.digest('hex') };
  }

  async namesAuthor({ mediaType, storageKey }: ReceivedFile): Promise<boolean> {
    const content = mediaType === 'application/pdf' && (await this.store.read(storageKey));
    return content ? pdfNamesAuthor(await whole(content)) : false;
  }

  async register(
    tx: EntityManager,
    actor: Actor,
    file: ReceivedFile & { namesAuthor?: boolean },
  ): Promise<StoredFile> {
    const upload = { uploadedById: actor.userId, uploadedAt: actor.at };
    const stored = await tx.save(StoredFile, { ...file, ...upload });
    await this.quarantine.admit(tx, stored);
    return stored;
  }

  /** Drops the rows. The contents stay until the collector passes. */
  async release(tx: EntityManager, fileIds: readonly number[]): Promise<void> {
    await tx.delete(StoredFile, { id: In(fileIds) });
  }

  /** Reads a whole file, and checks it against its digest. */
  read(file: Recorded, readerId?: number): Promise<Buffer> {
    return whole(Readable.from(this.checked(file, readerId)));
  }

  /** The caller has checked that this user may read the file. An export's digest is its job's. */
  async send(
    file: Recorded & Pick<ReceivedFile, 'name' | 'mediaType'>,
    response: Response,
  ): Promise<void> {
    // A content never changes, so its key tells it apart. The key itself stays private.
    const tag = `"${sha256(file.storageKey).slice(0, 32)}"`;
    const range = askedRange(response.req, file.size, tag);
    const all = this.checked(file, response.req.actor?.userId);
    const content = range ? partOf(all, range) : all;
    // The first bytes are read before any header is sent, so that a refusal is not taken for the file.
    const first = await content.next();
    response.attachment(file.name).type(file.mediaType);
    const length = range ? range.end - range.start + 1 : file.size;
    response.set({ 'Content-Length': String(length), 'Accept-Ranges': 'bytes', ETag: tag });
    if (range)
      response.status(206).set('Content-Range', `bytes ${range.start}-${range.end}/${file.size}`);
    if (opensInline(file.mediaType)) {
      const disposition = String(response.get('Content-Disposition'));
      response.set('Content-Disposition', disposition.replace(/^attachment/, 'inline'));
    }
    if (!first.done) response.write(first.value);
    await pipeline(content, response).catch((error: unknown) => {
      if (errorCode(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    });
  }

  /**
   * A file's content, which fails before its end if it is not what was stored. Name the reader if
   * they may be its uploader, who need not wait for the antivirus.
   */
  async *checked(
    { storageKey, size, sha256 }: Recorded,
    readerId?: number,
  ): AsyncGenerator<Uint8Array, void> {
    const withheld = await this.quarantine.refusal(storageKey, readerId);
    if (withheld) throw withheld;
    const digest = sha256 ?? (await this.db.findOneBy(FileJob, { storageKey }))?.sha256;
    const content = await this.store.read(storageKey);
    if (!content) {
      await this.alarms.faultyFile(storageKey, 'missing');
      throw new ApiError(
        410,
        'file_missing',
        `El archivo no está en el almacén del portal. ${TOLD}`,
      );
    }
    try {
      yield* checkedContent(content, { size, sha256: digest ?? null });
    } catch (error) {
      if (!(error instanceof AlteredContent)) throw error;
      await this.alarms.faultyFile(storageKey, 'altered');
      throw new ApiError(
        410,
        'file_altered',
        `El archivo está dañado: ya no es el que se guardó. ${TOLD}`,
      );
    }
  }
}

/** `buffer` of node:stream/consumers copies a content three times, which at 25 MB holds up other requests. */
async function whole(content: Readable): Promise<Buffer> {
  return Buffer.concat((await content.toArray()) as Uint8Array[]);
}

/** Multer ends the stream at the size limit as if the file were whole. */
async function* untruncated(stream: Readable & { truncated?: boolean }): AsyncIterable<Uint8Array> {
  yield* stream.iterator({ destroyOnReturn: false });
  if (stream.truncated) throw new Error('The upload is over the size limit');
}

/** A long name loses its middle, not its extension. */
function cleanName(name: string): string {
  const characters = [...tidyText(name.replace(/[\p{Cc}/\\]/gu, ''))];
  if (characters.length > NAME_CHARACTERS) {
    characters.splice(NAME_CHARACTERS - 11, characters.length - NAME_CHARACTERS + 1, '…');
  }
  return characters.join('');
}
