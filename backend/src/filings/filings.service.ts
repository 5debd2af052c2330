import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere } from 'typeorm';
import type { FileDto } from '#files/file.dto';
import type { ReceivedFile } from '#files/files.service';
import { fieldsOf, type FormDefinition } from '#model/convocatorias/form';
import { Filing, FilingDraft, type FilingKind } from '#model/filings/filing.entity';
import { type Answers, emptyContent, rowsOf } from '#model/proyectos/content';
import { lockCase, type ProjectCase, readCase } from '#model/proyectos/project-case';
import type { Problem, Target } from '#model/proyectos/targets';
import type { Actor } from '#platform/access/actor';
import { upsert } from '#platform/database/upsert';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, incomplete, invalidFields } from '#platform/http/api-error';
import { isId } from '#platform/http/input.decorators';
import { digestOf, randomToken } from '#platform/keys/digest';
import { nextSave, requireVersion } from '#platform/saves/versioned-save';
import { readRichText } from '#platform/text/read-rich-text';
import { picturesIn } from '#platform/text/rich-text';
import { cleaned } from '#platform/text/tidy';
import { AttachmentsService } from '#proyectos/attachments.service';
import { applyChanges } from '#proyectos/content/apply-changes';
import { requireNoProblems } from '#proyectos/content/content-rules';
import { attachedFiles } from '#proyectos/content/content-view';
import { requireOwnFiles } from '#proyectos/content/own-files';
import { fileIdsOf } from '#proyectos/content/references';
import { submittable } from '#proyectos/content/submittable';
import { UnsentWorkForgotten } from '#proyectos/project.events';
import { answerProblems, answersView, asContent, withAnswers } from './filing-content.js';
import type { FilingDraftDto, SaveFilingDto } from './filing.dto.js';

/** A filing that the actor may write now. */
export interface Sheet {
  projectId: number;
  kind: FilingKind;
  delivery?: { key: string; title: string };
  form: FormDefinition;
  /** During a correction: what stands, and the only parts that can change. */
  correction?: { base: Answers; targets: Target[]; subsanacionId?: number };
  /** What blocks sending it besides the form's own rules. */
  problems?: (answers: Answers) => Problem[];
}

type SheetKey = Pick<Sheet, 'projectId' | 'kind' | 'delivery'>;

/** Throws the refusal when there is nothing for the actor to write. */
export type OpenSheet = (db: EntityManager, projectCase: ProjectCase) => Promise<Sheet>;

/** Drafts, files and sending, for alegaciones, deliveries and final reports alike. */
@Injectable()
export class FilingsService implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly attachments: AttachmentsService,
    private readonly events: DomainEvents,
  ) {}

  onModuleInit(): void {
    this.events.on(UnsentWorkForgotten, (tx, { projectId }) => empty(tx, { projectId }));
  }

  async draftView(db: EntityManager, sheet: Sheet): Promise<FilingDraftDto> {
    const { projectId, form } = sheet;
    const draft = await draftOf(db, sheet);
    const answers = toSend(sheet, draft);
    return {
      ...{ projectId, form },
      version: draft.version,
      content: await answersView(db, projectId, form, answers),
      problems: problemsOf(sheet, answers),
    };
  }

  /** The caller holds the project's lock. Like every autosave, it is not audited. */
  async save(tx: EntityManager, actor: Actor, sheet: Sheet, changes: SaveFilingDto): Promise<void> {
    const { projectId, form, correction } = sheet;
    const draft = await draftOf(tx, sheet);
    const save = nextSave(actor, draft, changes);
    if (!save) return;

    for (const id of Object.keys(changes.answers ?? {})) {
      const label = fieldsOf(form).find((field) => field.id === id)?.label;
      if (!label) throw invalidFields({ answers: `El formulario no tiene el campo «${id}».` });
      if (correction && !correction.targets.includes(`field:${id}`))
        throw conflict(
          'locked',
          `Solo puedes cambiar lo que pide la subsanación, y no «${label}».`,
        );
    }
    const content = applyChanges(form, asContent(draft.answers), { answers: changes.answers });
    await requireOwnFiles(tx, projectId, form, [emptyContent(), content]);
    await upsert(tx, FilingDraft, { ...draft, ...save, answers: content.answers });
  }

  /** The file becomes part of the filing when a save names it. */
  async attach(
    actor: Actor,
    projectId: number,
    open: OpenSheet,
    receive: () => Promise<ReceivedFile>,
  ): Promise<FileDto> {
    // Checked twice: before taking the bytes, and under the lock, since an upload can be long.
    await open(this.db, await readCase(this.db, actor, projectId));
    const received = await receive();
    return this.db.transaction(async (tx) => {
      await open(tx, await lockCase(tx, actor, projectId));
      const drafts = await tx.findBy(FilingDraft, { projectId });
      const place = { projectId, forFiling: true };
      await this.attachments.makeRoom(
        tx,
        place,
        drafts.flatMap(({ answers }) => possibleFileIds(answers)),
      );
      return this.attachments.register(tx, actor, place, received);
    });
  }

  /** Validates the draft and stores it for good. The caller holds the project's lock. */
  async send(
    tx: EntityManager,
    actor: Actor,
    sheet: Sheet,
    { version, late }: { version?: number; late: boolean },
  ): Promise<Filing> {
    const { projectId, kind, form, correction } = sheet;
    const draft = await draftOf(tx, sheet);
    requireVersion(draft, version);
    requireNoProblems(problemsOf(sheet, toSend(sheet, draft)));

    const content = submittable(form, asContent(toSend(sheet, draft)));
    const fileIds = fileIdsOf(form, content);
    const files = (await attachedFiles(tx, projectId, fileIds)).map(({ id, name, sha256 }) => ({
      id,
      name,
      sha256,
    }));
    if (files.length < fileIds.length)
      throw incomplete('Falta uno de los archivos: vuelve a adjuntarlo.', {});
    return tx.save(Filing, {
      ...{ projectId, kind, form, fileIds, late },
      deliveryKey: draft.deliveryKey,
      title: sheet.delivery?.title ?? '',
      answers: content.answers,
      subsanacionId: correction?.subsanacionId ?? null,
      digest: digestOf({ answers: content.answers, files }),
      verificationCode: randomToken(),
      sentById: actor.userId,
      sentAt: actor.at,
    });
  }

  clear(tx: EntityManager, { projectId, kind }: SheetKey): Promise<void> {
    return empty(tx, { projectId, kind });
  }
}

/** A draft's version goes on rising, so that an old window cannot save over the next draft. */
async function empty(tx: EntityManager, drafts: FindOptionsWhere<FilingDraft>): Promise<void> {
  await tx.update(FilingDraft, drafts, {
    answers: {},
    version: () => 'version + 1',
    lastSaveDigest: null,
  });
}

/** A draft does not store its form, so any number or picture in it is taken for a file that it needs. */
function possibleFileIds(answers: Answers): number[] {
  return Object.values(answers)
    .flatMap((answer): unknown[] => [
      answer,
      ...picturesIn(readRichText(typeof answer === 'string' ? answer : '')).map(
        ({ fileId }) => fileId,
      ),
      ...rowsOf(answer).flatMap(({ cells }) => Object.values(cells)),
    ])
    .filter(isId);
}

export async function draftOf(
  db: EntityManager,
  { projectId, kind, delivery }: SheetKey,
): Promise<FilingDraft> {
  const key = { projectId, kind, deliveryKey: delivery?.key ?? '' };
  return (
    (await db.findOneBy(FilingDraft, key)) ?? {
      ...key,
      answers: {},
      version: 1,
      lastSaveDigest: null,
    }
  );
}

function toSend({ correction }: Sheet, { answers }: FilingDraft): Answers {
  return correction ? withAnswers(correction.base, answers, correction.targets) : answers;
}

function problemsOf({ form, problems }: Sheet, stored: Answers): Problem[] {
  const answers = cleaned(stored);
  return [...answerProblems(form, answers), ...(problems?.(answers) ?? [])];
}
