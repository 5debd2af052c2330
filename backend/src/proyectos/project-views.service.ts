import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import { ConvocatoriaViews } from '#convocatorias/convocatoria-views.service';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { sideOf } from '#model/conversations/thread.scope';
import { Endorsement } from '#model/endorsements/endorsement.entity';
import { askableEndorsements } from '#model/endorsements/endorsement.scope';
import { hasCard } from '#model/network/card.scope';
import { asSeenBy, correctableBy, isBlindTo } from '#model/proyectos/blind-review';
import { formFor } from '#model/proyectos/content';
import { casesOf, type ProjectCase, readCase } from '#model/proyectos/project-case';
import { projectStamp, workingCopyStamp } from '#model/proyectos/project-stamp';
import type { ProjectVersion } from '#model/proyectos/project-version.entity';
import type { Project } from '#model/proyectos/project.entity';
import {
  ACCEPTED_STATUSES,
  COMPETING_STATUSES,
  EXECUTING_STATUSES,
  LIVE_PROJECT_STATUSES,
  OUT_OF_THE_RUNNING,
} from '#model/proyectos/project.lifecycle';
import { unlockedTargets } from '#model/proyectos/project.rules';
import { isAuthor, seesOutcomeOf } from '#model/proyectos/project.scope';
import { withTargets } from '#model/proyectos/targets';
import type { WorkingCopy } from '#model/proyectos/working-copy.entity';
import { hasTrait } from '#model/subsanaciones/subsanacion-kinds';
import { formUnder } from '#model/subsanaciones/subsanacion.entity';
import { asPerson } from '#model/users/user.entity';
import { type Actor, isStaff } from '#platform/access/actor';
import { asAction } from '#platform/lifecycle/lifecycle';
import { stampOf } from '#platform/saves/seen';
import { addedDocumentsOf } from './blind/added-documents.js';
import { problemsOf } from './content/content-rules.js';
import { contentView } from './content/content-view.js';
import { formAfter } from './content/current-caps.js';
import { versionOf, workingCopyOf } from './content/stored-content.js';
import { differsFrom } from './content/submittable.js';
import { claimOf, unlessWithinLimits } from './convocatoria-limits.js';
import { eligibilityProblems } from './eligibility/eligibility.js';
import type { ProjectQueryDto } from './list/project-query.dto.js';
import { projectPage } from './list/project-search.js';
import { projectActions } from './project-actions.js';
import type {
  ProjectDto,
  ProjectPageDto,
  ProjectRefDto,
  ProjectSummaryDto,
} from './project.dto.js';
import { versionView } from './version-views.service.js';

type AuthorView = Pick<
  ProjectDto,
  'title' | 'version' | 'form' | 'workingCopy' | 'problems' | 'actions'
>;

@Injectable()
export class ProjectViews {
  constructor(
    private readonly db: EntityManager,
    private readonly convocatorias: ConvocatoriaViews,
  ) {}

  async list(actor: Actor, filters: ProjectQueryDto): Promise<ProjectPageDto> {
    const { items, total } = await projectPage(this.db, actor, filters);
    const cases = await casesOf(this.db, actor, items);
    return { items: cases.map((projectCase) => this.summary(actor, projectCase)), total };
  }

  /** A command passes its transaction, so that the reply shows exactly what it left. */
  async detail(actor: Actor, id: number, db = this.db): Promise<ProjectDto> {
    return this.detailOf(db, actor, await readCase(db, actor, id));
  }

  /** A command that already has the case and the working copy passes them here, to save reading them. */
  async detailOf(
    db: EntityManager,
    actor: Actor,
    projectCase: ProjectCase,
    copy?: WorkingCopy,
  ): Promise<ProjectDto> {
    const { project } = projectCase;
    const inForce = project.versionInForceId
      ? await versionOf(db, project.versionInForceId)
      : undefined;
    const form = inForce?.formVersion.definition ?? null;
    const blind = isBlindTo(actor, project);
    return {
      ...this.summary(actor, projectCase),
      version: null,
      form,
      submitted: inForce ? await versionView(db, inForce, blind) : null,
      workingCopy: null,
      problems: [],
      correctableTargets: inForce
        ? [
            ...correctableBy(blind, inForce),
            ...(await askableEndorsements(db, actor, project)).map(({ target, label }) => ({
              target,
              label,
            })),
          ]
        : [],
      hasEndorsements:
        (isStaff(actor) || isAuthor(actor, project)) && (await hasEndorsements(db, project)),
      hasMerits:
        project.projectType.hasMerits &&
        (isAuthor(actor, project) ||
          (isStaff(actor) && !projectCase.facts.isOwn && inForce !== undefined)),
      exclusion: blind ? null : project.exclusion,
      seesOutcome: seesOutcomeOf(actor, project),
      hasExecution: seesOutcomeOf(actor, project) && (await hasExecution(db, project)),
      hasThread: sideOf(actor, project) !== undefined,
      hasCard: await hasCard(db, actor, project),
      addedDocuments: await addedDocumentsOf(db, actor, projectCase),
      participates: projectCase.facts.isOwn,
      ...(isAuthor(actor, project) &&
        (await authorView(
          db,
          actor,
          projectCase,
          inForce,
          copy ?? (await workingCopyOf(db, project.id)),
        ))),
    };
  }

  summary(actor: Actor, projectCase: ProjectCase): ProjectSummaryDto {
    const { openSubsanacion: open } = projectCase;
    const project = asSeenBy(actor, projectCase.project);
    const { status, projectType, center, requestedAmount, progress, submittedAt } = project;
    // The fields are named one by one because V8 builds an object slowly after a spread.
    const { id, title, registryNumber, alias } = toProjectRef(actor, project);
    return {
      id,
      title,
      registryNumber,
      alias,
      status,
      convocatoria: this.convocatorias.reference(actor, project.convocatoria, project.lateUntil),
      projectType: { id: projectType.id, name: projectType.name },
      owner: asPerson(project.owner),
      needsOwner: project.owner.deletedAt !== null && LIVE_PROJECT_STATUSES.includes(status),
      center: center && { id: center.id, name: center.name },
      requestedAmount,
      progress,
      submittedAt,
      openSubsanacion:
        open && (hasTrait(open, 'isOfAdmission') || seesOutcomeOf(actor, project))
          ? { id: open.id, status: open.status, kind: open.kind }
          : null,
      lacksEndorsements:
        Boolean(project.endorsementGap) &&
        COMPETING_STATUSES.includes(status) &&
        seesOutcomeOf(actor, project),
      stamp: projectStamp(actor, projectCase),
      actions: projectActions(actor, projectCase),
    };
  }
}

/** A change can ask for the first endorsement that a project has ever needed. */
async function hasEndorsements(
  db: EntityManager,
  { id, status, endorsementGap }: Project,
): Promise<boolean> {
  return (
    endorsementGap !== null ||
    (EXECUTING_STATUSES.includes(status) &&
      db.existsBy(Endorsement, { projectId: id, supersededAt: IsNull() }))
  );
}

/** One that has lost its award may still have money to give back. */
async function hasExecution(db: EntityManager, { id, status }: Project): Promise<boolean> {
  if (ACCEPTED_STATUSES.includes(status)) return true;
  if (OUT_OF_THE_RUNNING.includes(status) || COMPETING_STATUSES.includes(status)) return false;
  return db.existsBy(AuditEntry, { projectId: id, action: 'proyecto.aceptar' });
}

export function toProjectRef(actor: Actor, project: Project): ProjectRefDto {
  const { id, title, registryNumber, alias, blindReview } = asSeenBy(actor, project);
  return {
    id,
    title,
    registryNumber,
    alias: blindReview && project.status !== 'borrador' ? alias : null,
  };
}

async function authorView(
  db: EntityManager,
  actor: Actor,
  projectCase: ProjectCase,
  inForce: ProjectVersion | undefined,
  copy: WorkingCopy,
): Promise<AuthorView> {
  const { openSubsanacion } = projectCase;
  const unlocked = unlockedTargets(projectCase);
  const toSend = inForce && unlocked ? withTargets(inForce, copy, unlocked) : copy;
  // After the award, its amount is the only cap that has changed.
  const capped = inForce && COMPETING_STATUSES.includes(projectCase.project.status);
  const form = formUnder(
    openSubsanacion,
    capped ? await formAfter(db, inForce, toSend) : copy.formVersion.definition,
  );

  const { project } = projectCase;
  const actions = projectActions(actor, projectCase);
  if (actions.submit?.allowed) {
    actions.submit = asAction(
      await unlessWithinLimits(db, project.convocatoria, claimOf(project, copy.centerId)),
    );
  }
  return {
    actions,
    title: copy.title,
    version: copy.version,
    form: formFor(form, toSend),
    workingCopy: {
      content: await contentView(db, copy.projectId, form, toSend),
      savedAt: copy.savedAt,
      stamp: workingCopyStamp(copy),
      formChanges: copy.formChanges,
      formChangesStamp: stampOf(copy.formChanges),
      hasUnsentChanges: !inForce || differsFrom(form, toSend, inForce),
    },
    problems: [
      ...problemsOf(form, toSend, unlocked ? inForce : undefined),
      ...(inForce && !capped ? [] : await eligibilityProblems(db, project, form, toSend, inForce)),
    ],
  };
}
