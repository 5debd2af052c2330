import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { requireOfferedCenters, requireOfferedFamilies } from '#model/master-records/references';
import { formFor, type ProjectContent, type RequestedDocument } from '#model/proyectos/content';
import { lockCase, onCase, type ProjectCase } from '#model/proyectos/project-case';
import { workingCopyStamp } from '#model/proyectos/project-stamp';
import type { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { PROJECT_STATUS_MESSAGES } from '#model/proyectos/project.lifecycle';
import { unlessAuthor, unlessEditable, unlockedTargets } from '#model/proyectos/project.rules';
import { changedTargets, type Target, targetsOf, withTargets } from '#model/proyectos/targets';
import { WorkingCopy } from '#model/proyectos/working-copy.entity';
import { newDocumentsOf } from '#model/subsanaciones/subsanacion.entity';
import type { Actor } from '#platform/access/actor';
import { ApiError, conflict } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { nextSave } from '#platform/saves/versioned-save';
import { listed } from '#platform/text/spanish';
import { requireOwnFiles } from '#proyectos/content/own-files';
import { applyChanges } from './content/apply-changes.js';
import type { SaveProjectDto } from './content/content-changes.dto.js';
import { centerIdsOf, familyIdsOf } from './content/references.js';
import { storeCopy, versionOf, workingCopyOf } from './content/stored-content.js';
import { strandedTexts, withLaterTexts } from './content/stranded-texts.js';
import { draftColumnsOf } from './drafts.service.js';
import { keepDiscarded, keepFormerTexts, keepReplaced } from './history/keep-texts.js';
import { ProjectViews } from './project-views.service.js';
import type { ProjectDto } from './project.dto.js';

@Injectable()
export class WorkingCopyService {
  constructor(
    private readonly db: EntityManager,
    private readonly views: ProjectViews,
    private readonly audit: AuditService,
  ) {}

  /** Saves come by the second, so they are not audited: the copy records when the last one was. */
  save(actor: Actor, id: number, changes: SaveProjectDto): Promise<ProjectDto> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      refuseWith(unlessEditable(projectCase));
      const copy = await workingCopyOf(tx, id);
      const save = nextSave(actor, copy, changes);
      if (save) {
        const form = copy.formVersion.definition;
        const content = await changedContent(tx, projectCase, copy, changes);
        await requireReferences(tx, copy, content);
        const stranded = await strandedTexts(tx, copy, content);
        if (stranded.length > 0) {
          copy.formChanges = withLaterTexts(copy.formChanges, stranded);
          await tx.update(WorkingCopy, id, { formChanges: copy.formChanges });
        }
        const writings = await keepReplaced(tx, actor, copy, content);
        await storeCopy(tx, Object.assign(copy, content, save, { savedAt: actor.at, writings }));
        const { project } = projectCase;
        const columns = project.status === 'borrador' && draftColumnsOf(form, content);
        if (columns && (columns.title !== project.title || columns.progress !== project.progress)) {
          await tx.update(Project, id, columns);
          Object.assign(project, columns);
        }
      }
      return this.views.detailOf(tx, actor, projectCase, copy);
    });
  }

  /** During a subsanación, only those to what it asks for. */
  discardChanges(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      refuseWith(unlessEditable(projectCase));
      const { versionInForceId } = projectCase.project;
      if (!versionInForceId) throw conflict('invalid_state', PROJECT_STATUS_MESSAGES.borrador);
      requireSeen(seen, workingCopyStamp(await workingCopyOf(tx, id)), 'El borrador');
      const inForce = await versionOf(tx, versionInForceId);
      await this.revert(
        tx,
        inForce,
        unlockedTargets(projectCase) ??
          targetsOf(formFor(inForce.formVersion.definition, inForce)).map(({ target }) => target),
      );
      // What is being asked for stays asked for.
      await this.askForDocuments(tx, id, newDocumentsOf(projectCase.openSubsanacion?.items ?? []));
      await this.audit.onProject(tx, actor, 'proyecto.discard-changes', id);
    });
  }

  /** Changes that have joined the notice since it was seen stay in it. Its texts go to the history. */
  dismissFormChanges(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      refuseWith(unlessAuthor((await lockCase(tx, actor, id)).facts));
      const copy = await workingCopyOf(tx, id);
      const shown = [...copy.formChanges];
      while (seen !== undefined && shown.length > 0 && stampOf(shown) !== seen) shown.pop();
      if (copy.formChanges.length > 0) requireSeen(seen, stampOf(shown), 'El aviso');
      await keepFormerTexts(tx, copy, shown);
      await tx.update(WorkingCopy, id, { formChanges: copy.formChanges.slice(shown.length) });
    });
  }

  /** Gives the working copy a place for them. The caller holds the project's lock. */
  async askForDocuments(
    tx: EntityManager,
    projectId: number,
    documents: readonly RequestedDocument[],
  ): Promise<void> {
    if (documents.length === 0) return;
    const { requestedDocuments } = await workingCopyOf(tx, projectId);
    await tx.update(WorkingCopy, projectId, {
      requestedDocuments: [...requestedDocuments, ...documents],
    });
  }

  /** Puts these targets back as they are in a version. The caller holds the project's lock. */
  async revert(
    tx: EntityManager,
    version: ProjectVersion,
    targets: readonly Target[],
  ): Promise<void> {
    const copy = await workingCopyOf(tx, version.projectId);
    const content = withTargets(copy, version, targets);
    await keepDiscarded(tx, copy, content);
    const reverted: string[] = changedTargets(copy.formVersion.definition, copy, content).map(
      ({ target }) => target,
    );
    const untouched = Object.entries(copy.writings).filter(
      ([target]) => !reverted.includes(target),
    );
    await tx.update(WorkingCopy, copy.projectId, {
      ...content,
      writings: Object.fromEntries(untouched),
      version: copy.version + 1,
      lastSaveDigest: null,
    });
  }
}

/**
 * During a subsanación the author sees the version in force plus the requested targets, and may
 * change only those. Older unsent edits elsewhere stay in the copy, untouched.
 */
async function changedContent(
  tx: EntityManager,
  projectCase: ProjectCase,
  copy: WorkingCopy,
  changes: SaveProjectDto,
): Promise<ProjectContent> {
  const form = copy.formVersion.definition;
  const unlocked = unlockedTargets(projectCase);
  if (!unlocked) return applyChanges(form, copy, changes);

  const shown = withTargets(
    await versionOf(tx, projectCase.project.versionInForceId),
    copy,
    unlocked,
  );
  const changed = applyChanges(form, shown, changes);
  const locked = changedTargets(form, shown, changed).filter(
    ({ target }) => !unlocked.includes(target),
  );
  if (locked.length > 0) {
    const labels = listed(locked.map(({ label }) => `«${label}»`));
    throw new ApiError(
      409,
      'locked',
      `Solo puedes cambiar lo que pide la subsanación, y no ${labels}.`,
      Object.fromEntries(
        locked.map(({ target }) => [target, 'La subsanación no pide este cambio.']),
      ),
    );
  }
  return withTargets(copy, changed, unlocked);
}

/** Only what this save brings in is looked up. */
async function requireReferences(
  tx: EntityManager,
  copy: WorkingCopy,
  content: ProjectContent,
): Promise<void> {
  const added = (idsOf: typeof centerIdsOf): number[] => {
    const known = idsOf(copy.formVersion.definition, copy);
    return idsOf(copy.formVersion.definition, content).filter((id) => !known.includes(id));
  };
  await requireOfferedCenters(tx, 'centerId', added(centerIdsOf));
  await requireOfferedFamilies(tx, 'familyIds', added(familyIdsOf));
  await requireOwnFiles(tx, copy.projectId, copy.formVersion.definition, [copy, content]);
}
