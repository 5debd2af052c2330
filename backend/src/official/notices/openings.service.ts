import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { loadCalendars } from '#deadlines/calendars';
import { awaitsOpening, openedAt } from '#deadlines/notified-term';
import { announcementOf } from '#deadlines/term-words';
import { FormalNotice, NoticeAddressee } from '#model/official/formal-notice.entity';
import { onCase } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';
import { isAuthor } from '#model/proyectos/project.scope';
import { fullName, User } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { upsert } from '#platform/database/upsert';
import { forbidden, found } from '#platform/http/api-error';
import { projectNews } from '#work/project-news';
import { Steps } from '#work/step';
import { type RunningTerm, runningTerm, type TermKeeper } from '#work/term-keeper';
import { requireSeesNotices } from './notice-record.js';

/** Records that an author has opened a formal notice, and starts the term that was waiting for that. */
@Injectable()
export class NoticeOpenings {
  constructor(
    private readonly db: EntityManager,
    private readonly steps: Steps,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** Only a person's first opening counts, so sending it again changes nothing. */
  open(actor: Actor, projectId: number, noticeId: number): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, { project }) => {
      requireSeesNotices(actor, project);
      const notice = found(
        await tx.findOneBy(FormalNotice, { id: noticeId, projectId }),
        'la notificación',
      );
      if (!isAuthor(actor, project))
        throw forbidden('forbidden', 'Solo abren una notificación quienes presentan el proyecto.');
      const started = await this.record(tx, actor, notice);
      if (started) await this.tell(tx, actor, started);
    });
  }

  /**
   * Acting on a notice shows that one knows it, and counts as opening it (article 40.3 of Ley 39/2015).
   * The caller holds the project's lock. With `tells`, for an act that leaves the term running, the authors hear of its end.
   */
  async actedOn(
    tx: EntityManager,
    actor: Actor,
    projectId: number,
    termKey: string,
    { tells = false } = {},
  ): Promise<void> {
    const notice = await tx.findOneBy(FormalNotice, {
      projectId,
      termKey,
      deemedOn: Not(IsNull()),
    });
    const started = notice && (await this.record(tx, actor, notice));
    if (started && tells) await this.tell(tx, actor, started);
  }

  /** Gives a project's new owner each notice whose term is running, since theirs is now the duty to answer. */
  async passOn(tx: EntityManager, { at }: Actor, project: Project, userId: number): Promise<void> {
    for (const notice of await tx.findBy(FormalNotice, {
      projectId: project.id,
      termKey: Not(IsNull()),
    })) {
      const { term } = (await this.termOf(tx, notice)) ?? {};
      if (
        !term ||
        term.answeredAt ||
        (await tx.existsBy(NoticeAddressee, { noticeId: notice.id, userId }))
      )
        continue;
      const body = awaitsOpening(term, this.clock.dayOf(at))
        ? announcementOf(term, this.clock.zone)
        : `El proyecto del que ahora eres responsable recibió esta notificación. ${this.endOf(term)}`;
      const [mailed] = await this.notices.notify(tx, at, [userId], {
        title: notice.title,
        body,
        path: notice.path,
        role: 'presentador',
      });
      await tx.insert(NoticeAddressee, { noticeId: notice.id, userId, ...mailed });
    }
  }

  /** Returns the term that this opening has started, if it has. */
  private async record(
    tx: EntityManager,
    actor: Actor,
    notice: FormalNotice,
  ): Promise<RunningTerm | undefined> {
    const addressee = { noticeId: notice.id, userId: actor.userId };
    if (await tx.existsBy(NoticeAddressee, { ...addressee, openedAt: Not(IsNull()) }))
      return undefined;
    // Someone who became an author after the notice was sent is added here.
    await upsert(tx, NoticeAddressee, { ...addressee, openedAt: actor.at });
    const started = await this.start(tx, actor.at, notice);
    await this.audit.record(tx, actor, 'notification.open', {
      subjectId: notice.id,
      projectId: notice.projectId,
      note: [`«${notice.title}».`, started && this.endOf(started)].filter(Boolean).join(' '),
    });
    return started;
  }

  private async start(
    tx: EntityManager,
    at: Date,
    notice: FormalNotice,
  ): Promise<RunningTerm | undefined> {
    const { keeper, term } = (notice.deemedOn && (await this.termOf(tx, notice))) || {};
    if (!keeper || !term || !awaitsOpening(term, this.clock.dayOf(at))) return undefined;
    const calendar = (await loadCalendars(tx))(term.project.convocatoria.calendarId);
    const moved = openedAt(term, at, calendar, this.clock.zone);
    await keeper.store(tx, term, moved);
    return { ...term, ...moved };
  }

  /** The term that a notice opened, while its act is still owed. */
  private async termOf(
    tx: EntityManager,
    { projectId, termKey }: FormalNotice,
  ): Promise<{ keeper: TermKeeper; term: RunningTerm } | undefined> {
    for (const keeper of termKey ? this.steps.terms : []) {
      const rows = await keeper
        .running(tx)
        .andWhere('project.id = :projectId', { projectId })
        .getMany();
      const term = rows.map((row) => runningTerm(keeper, row)).find(({ key }) => key === termKey);
      if (term) return { keeper, term };
    }
    return undefined;
  }

  /** Every author has a mail with a later date, which is no longer true. */
  private async tell(tx: EntityManager, actor: Actor, term: RunningTerm): Promise<void> {
    const opener = fullName(await tx.findOneByOrFail(User, { id: actor.userId }));
    const body = `${opener} ha abierto la notificación. ${this.endOf(term)}`;
    await this.notices.toAuthors(
      tx,
      actor,
      projectNews(term.project, `Empieza tu plazo para ${term.act}`, body, term.path),
    );
  }

  private endOf({ act, deadline }: RunningTerm): string {
    return `El plazo para ${act} termina el ${spelledOut(deadline, this.clock.zone)}.`;
  }
}
