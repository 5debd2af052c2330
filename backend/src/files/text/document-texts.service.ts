import { sumOf } from '#platform/text/decimal';
import { inWorker, unlessTooHeavy } from '#platform/workers/pool';
import type readDocumentWorker from './document-text.worker.js';
import { Injectable } from '@nestjs/common';
import { Quarantine } from '#files/antivirus/quarantine.service';
import { FilesService, type ReceivedFile } from '#files/files.service';
import { type DocumentText, READABLE_TYPES } from './document-text.js';

const readDocument = inWorker<typeof readDocumentWorker>({
  file: new URL('./document-text.worker.js', import.meta.url),
  tooHeavy: 'El documento es demasiado complejo para leerlo.',
  seconds: 60,
  size: ({ bytes }) => bytes.length,
});

const MOST_REMEMBERED = 5_000_000;

/** Reads the text of a stored PDF, DOCX or ODT. The caller checks who may see it. */
@Injectable()
export class DocumentTexts {
  /** A draft is checked again at each change, and its files seldom change. */
  private lately = { texts: new Map<string, DocumentText | undefined>(), characters: 0 };

  constructor(
    private readonly files: FilesService,
    private readonly quarantine: Quarantine,
  ) {}

  /**
   * Undefined for another format, and for a file that cannot be read within the caps. Name the reader
   * if the text is for them alone, since an uploader need not wait for the antivirus.
   */
  async of(file: ReceivedFile, readerId?: number): Promise<DocumentText | undefined> {
    const { sha256, mediaType } = file;
    if (!READABLE_TYPES[mediaType]) return undefined;
    // What is remembered may have been read for its uploader, before the antivirus had its say.
    const withheld = await this.quarantine.refusal(file.storageKey, readerId);
    if (withheld) throw withheld;
    if (this.lately.texts.has(sha256)) return this.lately.texts.get(sha256);
    const bytes = await this.files.read(file, readerId);
    const text = (await unlessTooHeavy(readDocument({ bytes, mediaType }))) ?? undefined;
    if (this.lately.characters > MOST_REMEMBERED) this.lately = { texts: new Map(), characters: 0 };
    this.lately.texts.set(sha256, text);
    this.lately.characters += 1000 + sumOf(text?.pages.map(({ length }) => length) ?? []);
    return text;
  }
}
