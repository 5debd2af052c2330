import type asLogoWorker from './logo.worker.js';
import { Injectable, StreamableFile } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import type { AuditAction } from '#model/audit/audit-actions';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { ConvocatoriaStationery, Logo, type Stationery } from '#model/official/stationery.entity';
import { unlessInHand } from '#model/proyectos/impartiality';
import type { Actor } from '#platform/access/actor';
import { upsert } from '#platform/database/upsert';
import { conflict, found, invalidFields } from '#platform/http/api-error';
import { digestOf, sha256 } from '#platform/keys/digest';
import { asAction, type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { LIMITS } from '#platform/limits';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { tidyText } from '#platform/text/tidy';
import { inWorker } from '#platform/workers/pool';
import { storedStationery } from './papers.service.js';
import { StationeryDto, StationeryInputDto } from './stationery.dto.js';
import { TEMPLATE_KEYS, type TemplateKey, TEMPLATES } from './templates/catalog.js';
import { SHIPPED_APPEALS } from './templates/shipped.js';
import { templateFault, type TemplateKind } from './templates/template.js';

const asLogo = inWorker<typeof asLogoWorker>({
  file: new URL('./logo.worker.js', import.meta.url),
  tooHeavy: 'La imagen es demasiado grande para usarla como logotipo.',
  size: (bytes) => bytes.length,
});

type Changes = Partial<Omit<ConvocatoriaStationery, 'convocatoriaId'>>;

function textsStamp({
  authority,
  signatory,
  signatoryPosition,
  place,
  appeals,
}: Stationery): string {
  return stampOf([authority, signatory, signatoryPosition, place, appeals]);
}

function textOf({ templates }: ConvocatoriaStationery, key: TemplateKey): string {
  return templates[key] ?? TEMPLATES[key].shipped;
}

/** Certificates are issued long after the resolución, so a call's wording can change until it ends. */
function unlessRewordable(
  db: EntityManager,
  actor: Actor,
  convocatoria: Convocatoria,
): Promise<Refusal> {
  return unlessInHand(db, actor, convocatoria, 'cambiar los documentos de esta convocatoria');
}

/** Staff's changes to what a call's documents say. None of them reaches a document that is already out. */
@Injectable()
export class StationeryService {
  constructor(
    private readonly db: EntityManager,
    private readonly audit: AuditService,
  ) {}

  async of(actor: Actor, convocatoriaId: number): Promise<StationeryDto> {
    const convocatoria = await visibleConvocatoria(this.db, actor, convocatoriaId);
    const stored = await storedStationery(this.db, convocatoriaId);
    const { authority, signatory, signatoryPosition, place, appeals, logos } = stored;
    return {
      ...{ authority, signatory, signatoryPosition, place, logos },
      appeals: appeals || SHIPPED_APPEALS,
      hasShippedAppeals: !appeals,
      templates: TEMPLATE_KEYS.map((key) => {
        const { title, purpose, shipped, variables, required }: TemplateKind = TEMPLATES[key];
        const text = textOf(stored, key);
        return {
          ...{ key, title, purpose, shipped, text },
          variables: Object.entries(variables).map(([name, meaning]) => ({
            name,
            meaning,
            required: required.includes(name),
          })),
          stamp: stampOf(text),
        };
      }),
      edit: asAction(await unlessRewordable(this.db, actor, convocatoria)),
      stamp: textsStamp(stored),
    };
  }

  update(
    actor: Actor,
    convocatoriaId: number,
    input: StationeryInputDto,
    seen?: Seen,
  ): Promise<void> {
    return this.change(actor, convocatoriaId, 'stationery.update', (stored) => {
      requireSeen(seen, textsStamp(stored), 'La cabecera de los documentos');
      const given = Object.entries(input).filter(([, value]) => value !== undefined);
      // The shipped wording is not stored, so that a call that keeps it gets its later corrections.
      return {
        ...Object.fromEntries(given),
        ...(input.appeals === SHIPPED_APPEALS && { appeals: '' }),
      };
    });
  }

  setTemplate(
    actor: Actor,
    convocatoriaId: number,
    key: TemplateKey,
    text: string,
    seen?: Seen,
  ): Promise<void> {
    return this.change(
      actor,
      convocatoriaId,
      'stationery.template',
      (stored) => {
        requireTemplate(key, text);
        if (text !== textOf(stored, key))
          requireSeen(seen, stampOf(textOf(stored, key)), 'La plantilla');
        const templates = { ...stored.templates, [key]: text };
        if (text === TEMPLATES[key].shipped) delete templates[key];
        return { templates };
      },
      TEMPLATES[key].title,
    );
  }

  /** The same picture sent twice is added once. */
  async addLogo(
    actor: Actor,
    convocatoriaId: number,
    receive: () => Promise<Pick<Express.Multer.File, 'buffer' | 'originalname'>>,
  ): Promise<void> {
    // Checked twice: before taking the bytes, and under the lock, since an upload can be long.
    refuseWith(
      await unlessRewordable(
        this.db,
        actor,
        await visibleConvocatoria(this.db, actor, convocatoriaId),
      ),
    );
    const { buffer, originalname } = await receive();
    const picture = await asLogo(buffer);
    if (!picture)
      throw invalidFields({ file: 'El logotipo debe ser una imagen PNG, JPEG o WebP.' });
    const logo = {
      digest: sha256(picture.png),
      name: [...tidyText(originalname)].slice(0, 100).join('') || 'Logotipo',
    };
    await this.change(
      actor,
      convocatoriaId,
      'stationery.logos',
      async ({ logos }, tx) => {
        if (logos.some(({ digest }) => digest === logo.digest)) return {};
        if (logos.length >= LIMITS.logosPerConvocatoria)
          throw conflict(
            'too_many_files',
            `Una convocatoria admite ${LIMITS.logosPerConvocatoria} logotipos como mucho.`,
          );
        await upsert(tx, Logo, { ...picture, digest: logo.digest });
        return { logos: [...logos, logo] };
      },
      `Se añade ${logo.name}`,
    );
  }

  removeLogo(actor: Actor, convocatoriaId: number, digest: string): Promise<void> {
    return this.change(actor, convocatoriaId, 'stationery.logos', ({ logos }) => {
      const gone = found(
        logos.find((logo) => logo.digest === digest),
        'el logotipo',
      );
      return { logos: logos.filter((logo) => logo !== gone) };
    });
  }

  async logo(actor: Actor, convocatoriaId: number, digest: string): Promise<StreamableFile> {
    await visibleConvocatoria(this.db, actor, convocatoriaId);
    const { logos } = await storedStationery(this.db, convocatoriaId);
    found(
      logos.find((logo) => logo.digest === digest),
      'el logotipo',
    );
    const { png } = await this.db.findOneByOrFail(Logo, { digest });
    return new StreamableFile(Buffer.from(png, 'base64'), { type: 'image/png' });
  }

  private change(
    actor: Actor,
    convocatoriaId: number,
    action: AuditAction,
    changesTo: (stored: ConvocatoriaStationery, tx: EntityManager) => Changes | Promise<Changes>,
    note?: string,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, convocatoriaId);
      refuseWith(await unlessRewordable(tx, actor, convocatoria));
      const stored = await storedStationery(tx, convocatoriaId);
      const changed = { ...stored, ...(await changesTo(stored, tx)) };
      if (digestOf(changed) === digestOf(stored)) return;
      await upsert(tx, ConvocatoriaStationery, changed);
      await this.audit.record(tx, actor, action, {
        subjectId: convocatoriaId,
        note: note ? `${convocatoria.title}. ${note}.` : convocatoria.title,
      });
    });
  }
}

export function requireTemplate(key: TemplateKey, text: string): void {
  const fault = templateFault(text, TEMPLATES[key]);
  if (fault) throw invalidFields({ text: fault });
}
