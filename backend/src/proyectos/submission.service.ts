import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { lockCase, type ProjectCase } from '#model/proyectos/project-case';
import type { Project } from '#model/proyectos/project.entity';
import { LIVE_PROJECT_STATUSES, PROJECT_LIFECYCLE } from '#model/proyectos/project.lifecycle';
import { unlessInCharge } from '#model/proyectos/project.rules';
import { authorIdsOf } from '#model/proyectos/project.scope';
import type { WorkingCopy } from '#model/proyectos/working-copy.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { onOneConnection } from '#platform/database/pool';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireVersion } from '#platform/saves/versioned-save';
import { projectNews } from '#work/project-news';
import { formAfter } from './content/current-caps.js';
import { versionOf, workingCopyOf } from './content/stored-content.js';
import { differsFrom } from './content/submittable.js';
import { claimOf, requireWithinLimits } from './convocatoria-limits.js';
import { groupedCode } from '#official/official-pdf';
import { requireEligible } from './eligibility/eligibility.js';
import { ProjectTransitions } from './project-transitions.service.js';
import { ProjectViews } from './project-views.service.js';
import type { ProjectDto } from './project.dto.js';
import { columnsOf, VersionsService } from './versions.service.js';

@Injectable()
export class SubmissionService {
  constructor(
    private readonly db: EntityManager,
    private readonly versions: VersionsService,
    private readonly transitions: ProjectTransitions,
    private readonly views: ProjectViews,
    private readonly notices: NoticesService,
    private readonly clock: Clock,
  ) {}

  /** The reply is read after the commit, since every other submission waits for this one's number. */
  submit(actor: Actor, id: number, reviewedVersion?: number): Promise<ProjectDto> {
    return onOneConnection(this.db, async (db) => {
      await this.register(db, actor, id, reviewedVersion);
      return this.views.detail(actor, id, db);
    });
  }

  private register(
    db: EntityManager,
    actor: Actor,
    id: number,
    reviewedVersion?: number,
  ): Promise<void> {
    return db.transaction(async (tx) => {
      const projectCase = this.asOnArrival(actor, await lockCase(tx, actor, id));
      const { project, facts } = projectCase;
      const copy = await workingCopyOf(tx, id);
      // A filer is no author once it is submitted, but may be repeating the request.
      if (!unlessInCharge(facts) || project.filedById === actor.userId) {
        requireVersion(copy, reviewedVersion);
        // Before the deadline is looked at: a retry that arrives after the close is still a success.
        if (!facts.hasOpenSubsanacion && (await isInForce(tx, project, copy))) return;
      }
      refuseWith(unlessInCharge(facts) ?? PROJECT_LIFECYCLE.refusal('presentar', facts));
      const inForce = project.versionInForceId
        ? await versionOf(tx, project.versionInForceId)
        : undefined;
      const rules = inForce ? await formAfter(tx, inForce, copy) : copy.formVersion.definition;

      const version = await this.versions.freeze(tx, actor, {
        projectId: id,
        formVersion: copy.formVersion,
        content: copy,
        cause: 'solicitud',
        rules,
      });
      await requireWithinLimits(tx, project.convocatoria, claimOf(project, version.centerId));
      await requireEligible(tx, project, rules, version, inForce);
      const registryNumber = project.registryNumber ?? (await nextRegistryNumber(tx, project));
      await this.transitions.apply(tx, actor, projectCase, 'presentar', {
        columns: {
          ...columnsOf(version),
          registryNumber,
          submittedAt: project.submittedAt ?? actor.at,
        },
        note: `Registro n.º ${registryNumber}, versión ${version.number}.`,
      });
      await this.versions.putInForce(tx, actor, version);
      const body =
        `Tiene el número de registro ${registryNumber}. Su versión ${version.number} entró el ${spelledOut(actor.at, this.clock.zone)}. ` +
        `El justificante está en el portal, y su código de verificación es ${groupedCode(version.receiptCode)}.`;
      const news = projectNews({ ...project, title: version.title }, 'Solicitud presentada', body);
      await this.notices.toAuthors(tx, actor, news);
      // From now on a filer can open it only as staff.
      if (!authorIdsOf(project).includes(actor.userId))
        await this.notices.notify(tx, actor.at, [actor.userId], { ...news, role: 'coordinador' });
    });
  }

  /**
   * A request that was waiting for its turn when staff closed the call had arrived in time. A clock
   * that has stepped back is told apart because, by it, the close has not happened yet.
   */
  private asOnArrival({ at }: Actor, projectCase: ProjectCase): ProjectCase {
    const { stage, closesAt } = projectCase.project.convocatoria;
    const closedMeanwhile =
      stage === 'publicada' && closesAt && at <= closesAt && closesAt < this.clock.now();
    if (!closedMeanwhile) return projectCase;
    return { ...projectCase, facts: { ...projectCase.facts, convocatoriaStatus: 'en_curso' } };
  }
}

async function isInForce(tx: EntityManager, project: Project, copy: WorkingCopy): Promise<boolean> {
  if (!LIVE_PROJECT_STATUSES.includes(project.status)) return false;
  const inForce = await versionOf(tx, project.versionInForceId);
  return !differsFrom(copy.formVersion.definition, copy, inForce);
}

/** The counter's row stays locked until the commit, so numbers have no gap and no repeat. */
async function nextRegistryNumber(tx: EntityManager, { convocatoriaId }: Project): Promise<number> {
  const [{ number }] = await tx.query<[{ number: number }]>(
    `INSERT INTO registry_counter (convocatoria_id, last_number) VALUES ($1, 1)
     ON CONFLICT (convocatoria_id) DO UPDATE SET last_number = registry_counter.last_number + 1
     RETURNING last_number AS number`,
    [convocatoriaId],
  );
  return number;
}
