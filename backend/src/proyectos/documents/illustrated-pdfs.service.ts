import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { isWithheld, Quarantine } from '#files/antivirus/quarantine.service';
import { DrawnDocuments } from '#files/drawn-documents.service';
import { FilesService } from '#files/files.service';
import type { StoredFile } from '#model/files/stored-file.entity';
import { ApiError } from '#platform/http/api-error';
import { figuresOf, type Outline } from '#platform/pdf/outline';
import { bitmapOf, drawPdf } from '#platform/pdf/pdf-file';
import { unlessTooHeavy } from '#platform/workers/pool';
import { attachedFiles } from '#proyectos/content/content-view';

/** Draws the PDFs that show a project's answers, with the pictures in their texts. */
@Injectable()
export class IllustratedPdfs {
  constructor(
    private readonly db: EntityManager,
    private readonly files: FilesService,
    private readonly drawn: DrawnDocuments,
    private readonly quarantine: Quarantine,
  ) {}

  /** A draft's PDF is for its reader alone, who need not wait for the scan of their own pictures. */
  async draft(projectId: number, outline: Outline, readerId: number): Promise<Uint8Array> {
    return this.drawWhatThereIs(await this.picturesOf(projectId, outline), outline, readerId);
  }

  /** What was sent cannot change, so it is drawn once. A copy that lacks a picture is not kept, since the file may come back. */
  async sent(mark: number, projectId: number, outline: Outline): Promise<Uint8Array> {
    const pictures = (): Promise<StoredFile[]> => this.picturesOf(projectId, outline);
    try {
      return await this.drawn.once(mark, outline, async () =>
        draw(await pictures(), outline, (file) => this.files.read(file)),
      );
    } catch (error) {
      unlessAbsent(error);
      return this.drawWhatThereIs(await pictures(), outline);
    }
  }

  private picturesOf(projectId: number, outline: Outline): Promise<StoredFile[]> {
    const ids = figuresOf(outline).map(({ fileId }) => fileId);
    return attachedFiles(this.db, projectId, ids);
  }

  private async drawWhatThereIs(
    pictures: StoredFile[],
    outline: Outline,
    readerId?: number,
  ): Promise<Uint8Array> {
    // They are asked for together, so that a scanner that hangs is waited for only once.
    const refusals = await Promise.all(
      pictures.map(({ storageKey }) => this.quarantine.refusal(storageKey, readerId)),
    );
    return draw(
      pictures.filter((_file, index) => !refusals[index]),
      outline,
      (file) => this.files.read(file, readerId).catch(unlessAbsent),
    );
  }
}

async function draw(
  pictures: StoredFile[],
  outline: Outline,
  read: (file: StoredFile) => Promise<Buffer | undefined>,
): Promise<Uint8Array> {
  const bitmaps: Outline['bitmaps'] = {};
  for (const file of pictures) {
    const bytes = await read(file);
    const bitmap = bytes && (await unlessTooHeavy(bitmapOf(bytes)));
    if (bitmap) bitmaps[file.id] = bitmap;
  }
  return drawPdf({ ...outline, bitmaps });
}

/** If a picture is lost or withheld, the text and the other pictures are still given. */
function unlessAbsent(error: unknown): undefined {
  const isLost = error instanceof ApiError && error.statusCode === 410;
  if (!isLost && !isWithheld(error)) throw error;
}
