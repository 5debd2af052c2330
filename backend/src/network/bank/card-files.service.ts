import type forTheWebWorker from './picture.worker.js';
import { Injectable } from '@nestjs/common';
import { extensionOf, formatWith } from '#files/file-formats';
import { FilesService, type ReceivedFile } from '#files/files.service';
import { identifyFile } from '#files/identify-file';
import { CardFile, ProjectCard } from '#model/network/card.entity';
import type { Actor } from '#platform/access/actor';
import { upsert } from '#platform/database/upsert';
import { conflict, found, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { LIMITS } from '#platform/limits';
import { inWorker } from '#platform/workers/pool';
import { withoutMetadata } from '#proyectos/blind/without-metadata';
import { type CardCase, unlessCardEditable } from './card-case.js';
import { CardViews } from './card-views.service.js';
import { Cards } from './cards.service.js';

const forTheWeb = inWorker<typeof forTheWebWorker>({
  file: new URL('./picture.worker.js', import.meta.url),
  tooHeavy: 'La imagen es demasiado grande. Redúcela y vuelve a subirla.',
  size: (bytes) => bytes.length,
});

export type CardFileKind = 'picture' | 'material';

export interface CardUpload {
  name: string;
  bytes: Buffer;
  description: string;
}

interface Copies {
  file: ReceivedFile;
  thumbnail?: ReceivedFile;
}

@Injectable()
export class CardFiles {
  constructor(
    private readonly cards: Cards,
    private readonly views: CardViews,
    private readonly files: FilesService,
  ) {}

  async add(
    actor: Actor,
    projectId: number,
    kind: CardFileKind,
    receive: () => Promise<CardUpload>,
  ): Promise<void> {
    // Checked twice: before taking the bytes, and under the lock, since an upload can be long.
    requireRoom(actor, await this.views.caseOf(actor, projectId), kind);
    const upload = await receive();
    const { file, thumbnail } = await (kind === 'picture'
      ? this.picture(upload)
      : this.material(upload));
    await this.cards.onCard(actor, projectId, async (tx, cardCase) => {
      if (cardCase.files.some((one) => one.file.sha256 === file.sha256)) return;
      requireRoom(actor, cardCase, kind);
      await upsert(tx, ProjectCard, cardCase.card);
      await tx.insert(CardFile, {
        projectId,
        fileId: (await this.files.register(tx, actor, file)).id,
        thumbnailId: thumbnail && (await this.files.register(tx, actor, thumbnail)).id,
        description: upload.description,
      });
    });
  }

  remove(actor: Actor, projectId: number, fileId: number): Promise<void> {
    return this.cards.onCard(actor, projectId, async (tx, cardCase) => {
      refuseWith(unlessCardEditable(actor, cardCase));
      const { thumbnailId } = found(
        cardCase.files.find((one) => one.fileId === fileId),
        'el archivo',
      );
      await tx.delete(CardFile, fileId);
      await this.files.release(tx, thumbnailId ? [fileId, thumbnailId] : [fileId]);
    });
  }

  private async picture({ bytes }: CardUpload): Promise<Copies> {
    const picture = await forTheWeb(bytes);
    if (!picture)
      throw invalidFields({ file: 'No se puede leer la imagen. Guárdala como JPEG, PNG o WebP.' });
    return {
      file: await this.files.save('imagen.webp', [picture.full]),
      thumbnail: await this.files.save('miniatura.webp', [picture.thumbnail]),
    };
  }

  /** The upload's name may hold a person's, so the copy is named after its title. */
  private async material({ name, bytes, description }: CardUpload): Promise<Copies> {
    const extension = extensionOf((await identifyFile(name, bytes)).name);
    if (formatWith(extension)?.family === 'archive')
      throw invalidFields({
        file: 'Un ZIP no se publica: sube cada archivo por separado, o pon su dirección en «Enlace».',
      });
    const title = `${description.replace(/[/\\]/g, '-')}.${extension}`;
    const copy = await withoutMetadata(title, () => bytes);
    if (!copy)
      throw invalidFields({
        file: 'No se han podido quitar de este archivo los datos de quien lo hizo. Guárdalo como PDF, sin contraseña, y vuelve a subirlo.',
      });
    return { file: await this.files.save(title, [copy]) };
  }
}

function requireRoom(actor: Actor, cardCase: CardCase, kind: CardFileKind): void {
  refuseWith(unlessCardEditable(actor, cardCase));
  const [most, things] =
    kind === 'picture' ? [LIMITS.cardPictures, 'imágenes'] : [LIMITS.cardMaterials, 'materiales'];
  const alike = cardCase.files.filter(
    ({ thumbnail }) => (thumbnail ? 'picture' : 'material') === kind,
  );
  if (alike.length >= most)
    throw conflict('too_many_files', `Una ficha admite ${most} ${things} como mucho.`);
}
