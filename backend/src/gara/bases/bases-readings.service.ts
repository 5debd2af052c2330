import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { FilesService, type ReceivedFile } from '#files/files.service';
import { legibilityOf, READABLE_TYPES } from '#files/text/document-text';
import { DocumentTexts } from '#files/text/document-texts.service';
import { Consultations } from '#gara/providers/consultations.service';
import { ConvocatoriaFile } from '#model/convocatorias/convocatoria-file.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { BasesReading } from '#model/gara/bases-reading.entity';
import type { AiProvider } from '#model/users/user-settings.entity';
import type { Actor } from '#platform/access/actor';
import { conflict, invalidFields } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { formatNumber } from '#platform/text/spanish';
import { BasesText } from './bases-text.js';
import { BasesFileDto, FromBasesDto, ReadingChoicesDto } from './bases.dto.js';
import { findingsIn, findingsRequest } from './findings.js';
import { ILLEGIBLE, readingStamp, readingView } from './reading-view.js';
import { forgetReading, lockReading } from './stored-reading.js';

const LONGEST_INSTRUCTION = 160;

/** «Crear desde las bases», up to the point where the administrador has a reading to review. */
@Injectable()
export class BasesReadings {
  constructor(
    private readonly db: EntityManager,
    private readonly files: FilesService,
    private readonly documents: DocumentTexts,
    private readonly consultations: Consultations,
  ) {}

  async get(actor: Actor): Promise<FromBasesDto> {
    const { recipient, obstacle: reason } = await this.consultations.prospect(actor);
    const reading = await this.db.findOneBy(BasesReading, { userId: actor.userId });
    return {
      recipient,
      read: { allowed: !reason, reason },
      reading: reading && readingView(reading),
    };
  }

  /** It goes on if the browser leaves, since a long document can take minutes. The reading is then there on return. */
  async read(
    actor: Actor,
    agreed: AiProvider,
    receive: () => Promise<ReceivedFile>,
  ): Promise<FromBasesDto> {
    const file = await receive();
    const document = await this.documents.of(file);
    const legibility = legibilityOf(file, document);
    if (!document || legibility === 'scan')
      throw invalidFields({ file: ILLEGIBLE[legibility] ?? '' });
    const bases = new BasesText(document, READABLE_TYPES[file.mediaType] === 'pdf');
    if (bases.text.length > LIMITS.basesCharacters)
      throw invalidFields({
        file: `Gara lee bases de hasta ${formatNumber(LIMITS.basesCharacters)} caracteres. Sube solo las páginas de esta convocatoria.`,
      });

    const { findings, discards } = await this.consultations.ask(
      actor,
      agreed,
      findingsRequest(bases),
      (answer) => findingsIn(answer, bases),
    );
    const notes = bases.instructions
      .slice(0, 5)
      .map(
        ({ passage, page }) =>
          `${page ? `En la página ${page}` : 'En el documento'} hay un párrafo que da órdenes a un asistente, y no se ha tenido en cuenta: «${passage.slice(0, LONGEST_INSTRUCTION)}${passage.length > LONGEST_INSTRUCTION ? '…' : ''}»`,
      );
    const title = String(findings.find(({ field }) => field === 'titulo')?.value ?? '');
    await this.db.transaction(async (tx) => {
      await forgetReading(tx, actor.userId);
      await tx.insert(BasesReading, {
        ...{ userId: actor.userId, findings, discards, title, unticked: [] },
        fileId: (await this.files.register(tx, actor, file)).id,
        fileName: file.name,
        notes: [ILLEGIBLE[legibility] ?? [], notes].flat(),
      });
    });
    return this.get(actor);
  }

  async choose(
    actor: Actor,
    { title, unticked, maxAmount }: ReadingChoicesDto,
    seen?: Seen,
  ): Promise<FromBasesDto> {
    await this.db.transaction(async (tx) => {
      const reading = await lockReading(tx, actor.userId);
      requireSeen(seen, readingStamp(reading), 'La propuesta');
      if (reading.convocatoriaId)
        throw conflict('invalid_state', 'Con esta propuesta ya se ha creado un borrador.');
      const known = [...reading.findings.keys()].filter((index) => unticked.includes(index));
      await tx.update(BasesReading, actor.userId, { title, maxAmount, unticked: known });
    });
    return this.get(actor);
  }

  /** Says of each document of a call's bases what Gara cannot read. */
  async legibility(actor: Actor, convocatoriaId: number): Promise<BasesFileDto[]> {
    await visibleConvocatoria(this.db, actor, convocatoriaId);
    const attached = await this.db.find(ConvocatoriaFile, {
      where: { convocatoriaId, kind: 'bases' },
      relations: { file: true },
    });
    const files: BasesFileDto[] = [];
    for (const { file } of attached) {
      const text = await this.documents.of(file, actor.userId).catch(() => undefined);
      files.push({ fileId: file.id, trouble: ILLEGIBLE[legibilityOf(file, text)] });
    }
    return files;
  }
}
