import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DAYS_TO_OPEN, type NotifiedTerm } from '#deadlines/notified-term';
import { announcementOf } from '#deadlines/term-words';
import { FormalNotice, NoticeAddressee } from '#model/official/formal-notice.entity';
import { Project } from '#model/proyectos/project.entity';
import { authorIdsOf, namedProject } from '#model/proyectos/project.scope';
import {
  type Mailed,
  type News,
  NoticesService,
  type ProjectNews,
} from '#notifications/notices.service';
import { type CallPapers, Papers, projectValues } from '#official/papers.service';
import { NOTICE_VARIABLES, type NoticeKey } from '#official/templates/catalog';
import { filledAsText } from '#official/templates/template';
import type { ValuesOf } from '#official/templates/variables';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { addDays } from '#platform/clock/days';
import { insertBatchesOf } from '#platform/workers/insert-batches';
import { randomToken } from '#platform/keys/digest';

/** A notice's template, with the values that are its own. */
export type NoticeWording = {
  [Key in NoticeKey]: { template: Key; values: ValuesOf<(typeof NOTICE_VARIABLES)[Key]> };
}[NoticeKey];

/** The term that a notice opens. `key` is the one that its keeper gives it. */
export interface NoticeTerm {
  key: string;
  term: NotifiedTerm;
}

type Addressed = Omit<ProjectNews, 'body'>;

/** A list's notice to one project, with the mail that each of its authors got. */
export interface ListNotice extends Pick<News, 'title' | 'body' | 'path'> {
  project: Project;
  mailed: readonly Mailed[];
}

/** Tells a project's authors of a decision, in the call's wording and with its appeals, and keeps the record. */
@Injectable()
export class FormalNotices {
  constructor(
    private readonly papers: Papers,
    private readonly notices: NoticesService,
    private readonly clock: Clock,
  ) {}

  /** For a decision that has no template of its own: the news's body says what was decided. */
  decision(tx: EntityManager, actor: Actor, news: ProjectNews, opens?: NoticeTerm): Promise<void> {
    return this.serve(
      tx,
      actor,
      news,
      { template: 'aviso_decision', values: { decision: news.body } },
      opens,
    );
  }

  /** The caller holds the project's lock, or its call's. */
  async serve(
    tx: EntityManager,
    { at }: Actor,
    news: Addressed,
    { template, values }: NoticeWording,
    opens?: NoticeTerm,
  ): Promise<void> {
    const project = await namedProject(tx, news.project.id);
    const papers = await this.papers.of(tx, project.convocatoriaId);
    const body = filledAsText(papers.templateOf(template), {
      ...papers.values,
      ...projectValues(project),
      ...values,
      fecha: this.papers.dateOf(at),
    });
    // Only the last notice of a term can start it.
    if (opens) await this.revoke(tx, at, project.id, opens.key);
    // What starts a term by being opened is not given away by the mail that announces it (article 41.6 of Ley 39/2015).
    const told = opens?.term.fromAccess ? announcementOf(opens.term, this.clock.zone) : body;
    const mailed = await this.notices.notify(tx, at, authorIdsOf(project), { ...news, body: told });
    const fromAccess = project.convocatoria.termsFrom === 'acceso';
    await record(tx, [{ ...news, project, body, mailed }], {
      authority: papers.stationery.authority,
      availableAt: at,
      isOfList: false,
      deemedOn: fromAccess ? addDays(this.clock.dayOf(at), DAYS_TO_OPEN) : null,
      termKey: opens?.key ?? null,
    });
  }

  /** Leaves without effect the notice that opened this term, so that opening it starts nothing. */
  async revoke(tx: EntityManager, at: Date, projectId: number, termKey: string): Promise<void> {
    await tx.update(FormalNotice, { projectId, termKey }, { termKey: null, voidedAt: at });
  }

  /** A list tells each person once, so its publisher sends the mail, and then records it by project. */
  recordList(
    tx: EntityManager,
    at: Date,
    { stationery }: CallPapers,
    notices: readonly ListNotice[],
  ): Promise<void> {
    return record(tx, notices, {
      authority: stationery.authority,
      availableAt: at,
      isOfList: true,
      deemedOn: null,
      termKey: null,
    });
  }
}

async function record(
  tx: EntityManager,
  notices: readonly ListNotice[],
  shared: Pick<FormalNotice, 'authority' | 'availableAt' | 'isOfList' | 'deemedOn' | 'termKey'>,
): Promise<void> {
  for (const batch of insertBatchesOf(notices)) {
    const { identifiers } = await tx.insert(
      FormalNotice,
      batch.map(({ project, title, body, path }) => ({
        ...shared,
        title,
        body,
        path,
        projectId: project.id,
        verificationCode: randomToken(),
      })),
    );
    const addressees = batch.flatMap(({ project, mailed }, index) =>
      authorIdsOf(project).map((userId) => ({
        noticeId: (identifiers[index] as Pick<FormalNotice, 'id'>).id,
        userId,
        ...mailed.find((mail) => mail.userId === userId),
      })),
    );
    for (const some of insertBatchesOf(addressees)) await tx.insert(NoticeAddressee, some);
  }
}
