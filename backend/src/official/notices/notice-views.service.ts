import { Injectable } from '@nestjs/common';
import { Any, EntityManager } from 'typeorm';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { FormalNotice } from '#model/official/formal-notice.entity';
import { readCase } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';
import { isAuthor, submittedIn } from '#model/proyectos/project.scope';
import { fullName } from '#model/users/user.entity';
import { Papers } from '#official/papers.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { inBatches } from '#platform/database/batches';
import { groupedBy } from '#platform/grouped';
import { conflict, found } from '#platform/http/api-error';
import type { Outline } from '#platform/pdf/outline';
import { Letterhead } from '#settings/letterhead.service';
import type { NoticeRow } from './columns.js';
import { FormalNoticeDto } from './formal-notice.dto.js';
import {
  effectInWords,
  awaitsFirstOpening,
  noticesWhere,
  requireSeesNotices,
} from './notice-record.js';
import { proofPdf } from './proof-pdf.js';

@Injectable()
export class NoticeViews {
  constructor(
    private readonly db: EntityManager,
    private readonly papers: Papers,
    private readonly letterhead: Letterhead,
    private readonly clock: Clock,
  ) {}

  /** Newest first. Reading them opens none. */
  async ofProject(actor: Actor, projectId: number): Promise<FormalNoticeDto[]> {
    const { project } = await readCase(this.db, actor, projectId);
    requireSeesNotices(actor, project);
    const notices = (await noticesWhere(this.db, { projectId })).reverse();
    return notices.map((notice) => {
      const { id, title, body, path, availableAt, addressees } = notice;
      return {
        ...{ id, title, path, availableAt },
        body: this.isWithheld(actor, project, notice) ? null : body,
        effect: effectInWords(notice, actor.at, this.clock.zone),
        addressees: addressees.map(({ user, mailId, mailedAt, openedAt }) => ({
          name: fullName(user),
          hasMail: mailId !== null,
          mailedAt,
          openedAt,
        })),
        isUnopened:
          isAuthor(actor, project) &&
          !addressees.some(({ userId, openedAt }) => userId === actor.userId && openedAt),
        isCurrent:
          notices.find((other) => other.path === path) === notice ||
          awaitsFirstOpening(notice, this.clock.dayOf(actor.at)),
      };
    });
  }

  /** The proof of one notice or, given no id, of all that the actor may read. */
  async proof(actor: Actor, projectId: number, noticeId?: number): Promise<Outline> {
    const { project } = await readCase(this.db, actor, projectId);
    requireSeesNotices(actor, project);
    const notices = await noticesWhere(this.db, { projectId, ...(noticeId && { id: noticeId }) });
    found(notices[0], 'la notificación');
    const [first, ...others] = notices.filter((notice) => !this.isWithheld(actor, project, notice));
    if (!first)
      throw conflict('not_opened', 'Abre antes la notificación: su justificante incluye el texto.');
    const { stationery } = await this.papers.of(this.db, project.convocatoriaId);
    const logos = await this.papers.picturesOf(stationery.logos);
    return proofPdf([first, ...others], {
      project,
      logos,
      at: actor.at,
      letterhead: this.letterhead.facts,
    });
  }

  /** One row for each addressee of each notice of a call. */
  async ofConvocatoria(actor: Actor, convocatoriaId: number): Promise<NoticeRow[]> {
    await visibleConvocatoria(this.db, actor, convocatoriaId);
    return inBatches(await submittedIn(this.db, convocatoriaId), async (projects) => {
      const notices = await noticesWhere(this.db, { projectId: Any(projects.map(({ id }) => id)) });
      const byProject = groupedBy(notices, ({ projectId }) => projectId);
      return projects.flatMap((project) =>
        (byProject.get(project.id) ?? []).flatMap((notice) => {
          const effect = effectInWords(notice, actor.at, this.clock.zone);
          return notice.addressees.map((addressee) => ({ project, notice, addressee, effect }));
        }),
      );
    });
  }

  private isWithheld(actor: Actor, project: Project, notice: FormalNotice): boolean {
    return isAuthor(actor, project) && awaitsFirstOpening(notice, this.clock.dayOf(actor.at));
  }
}
