import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { isWithheld } from '#files/antivirus/quarantine.service';
import { DrawnDocuments } from '#files/drawn-documents.service';
import { FilesService } from '#files/files.service';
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
  ) {}

  draft(projectId: number, outline: Outline): Promise<Uint8Array> {
    return this.draw(projectId, outline).catch(withoutLostPictures(outline));
  }

  /** What was sent cannot change, so it is drawn once. */
  sent(projectId: number, outline: Outline): Promise<Uint8Array> {
    return this.drawn
      .once(outline, () => this.draw(projectId, outline))
      .catch(withoutLostPictures(outline));
  }

  private async draw(projectId: number, outline: Outline): Promise<Uint8Array> {
    const ids = figuresOf(outline).map(({ fileId }) => fileId);
    const bitmaps: Outline['bitmaps'] = {};
    for (const file of await attachedFiles(this.db, projectId, ids)) {
      const bitmap = await unlessTooHeavy(bitmapOf(await this.files.read(file)));
      if (bitmap) bitmaps[file.id] = bitmap;
    }
    return drawPdf({ ...outline, bitmaps });
  }
}

/** If a picture is lost or withheld, the text is still given. That copy is not kept, since the file may come back. */
function withoutLostPictures(outline: Outline): (error: unknown) => Promise<Uint8Array> {
  return (error) => {
    const isLost = error instanceof ApiError && error.statusCode === 410;
    if (isLost || isWithheld(error)) return drawPdf(outline);
    throw error;
  };
}
