import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { NotifiedTerm } from '#deadlines/notified-term';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { LIST_TITLES } from '#model/resoluciones/list-content';
import { PublishedList } from '#model/resoluciones/published-list.entity';
import { type Mailed, type News, NoticesService } from '#notifications/notices.service';
import { FormalNotices } from '#official/notices/formal-notices.service';
import { Papers } from '#official/papers.service';
import { NOTICE_VARIABLES } from '#official/templates/catalog';
import { filledAsText } from '#official/templates/template';
import type { ValuesOf } from '#official/templates/variables';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { groupedBy } from '#platform/grouped';
import { PATHS } from '#platform/paths';
import { mapInTurns } from '#platform/workers/in-turns';
import { insertBatchesOf } from '#platform/workers/insert-batches';
import type { Entry } from '#resoluciones/ranking/convocatoria-table';
import {
  decisionInWords,
  replacementInWords,
  resultInWords,
  termInWords,
  termLimitsInWords,
} from './list-words.js';
import { registryNumbersOf } from './row-changes.js';

/** A list that has just been stored. The caller holds its call's lock. */
export interface Publication {
  actor: Actor;
  convocatoria: Convocatoria;
  list: PublishedList;
  entries: readonly Entry[];
  term: NotifiedTerm | undefined;
}

type Announced = Pick<PublishedList, 'kind' | 'reason' | 'termEndsAt' | 'termProjectIds'>;

/** Tells the authors of the projects on a list. */
@Injectable()
export class ListNotices {
  constructor(
    private readonly papers: Papers,
    private readonly notices: NoticesService,
    private readonly formal: FormalNotices,
    private readonly clock: Clock,
  ) {}

  /** Each person gets one notice, however many projects they have on the list. Each project's record has only its own part. */
  async tellAuthors(
    tx: EntityManager,
    { actor, convocatoria, list, entries }: Publication,
  ): Promise<void> {
    const papers = await this.papers.of(tx, convocatoria.id);
    const title = `${LIST_TITLES[list.kind]}: ${convocatoria.title}`;
    const bodyFor = (own: readonly Entry[]): string =>
      filledAsText(papers.templateOf('aviso_lista'), {
        ...papers.values,
        ...this.valuesFor(convocatoria, list, own),
        fecha: this.papers.dateOf(actor.at),
      });
    const told = entries.filter(({ row }) => row.outcome !== 'retirado');
    const authorships = told.flatMap((entry) =>
      authorIdsOf(entry.project).map((userId) => ({ userId, ...entry })),
    );
    const news = await mapInTurns(
      groupedBy(authorships, ({ userId }) => userId),
      ([userId, own]): [number, News] => [
        userId,
        { title, body: bodyFor(own), path: pathFor(list, own), role: 'presentador' },
      ],
    );
    const mails = new Map<number, Mailed>();
    for (const some of insertBatchesOf(news))
      for (const mail of await this.notices.notifyEach(tx, actor.at, new Map(some)))
        mails.set(mail.userId, mail);
    const records = await mapInTurns(told, (entry) => ({
      title,
      project: entry.project,
      body: bodyFor([entry]),
      path: PATHS.project(entry.project.id, list.kind === 'admision' ? undefined : 'resultado'),
      mailed: authorIdsOf(entry.project).flatMap((userId) => mails.get(userId) ?? []),
    }));
    await this.formal.recordList(tx, actor.at, papers, records);
  }

  valuesFor(
    { alegacionDays }: Convocatoria,
    list: Announced,
    own: readonly Entry[],
  ): ValuesOf<typeof NOTICE_VARIABLES.aviso_lista> {
    const { kind, reason, termEndsAt, termProjectIds } = list;
    const changed = registryNumbersOf(
      termProjectIds,
      own.map(({ row }) => row),
    );
    const results = own.flatMap((entry) => [
      `«${entry.project.title}»: ${resultInWords(kind, entry.row)}`,
      ...decisionInWords(entry),
    ]);
    const term = [
      termEndsAt && hasTerm(list, own) && termInWords(kind, termEndsAt, this.clock.zone),
      changed && alegacionDays > 0 && termLimitsInWords(changed),
    ];
    return {
      sustitucion: replacementInWords(reason),
      resultado: results.join('\n'),
      plazo: term.filter(Boolean).join('\n\n'),
    };
  }
}

function hasTerm({ kind, termEndsAt, termProjectIds }: Announced, own: readonly Entry[]): boolean {
  if (!termEndsAt) return false;
  return own.some(({ row }) =>
    kind === 'provisional'
      ? (termProjectIds?.includes(row.projectId) ?? true)
      : row.outcome === 'concedido',
  );
}

function pathFor(list: PublishedList, own: readonly Entry[]): string {
  const [only] = own.length === 1 ? own : [];
  if (list.kind === 'admision' || (!only && !hasTerm(list, own)))
    return PATHS.list(list.convocatoriaId, list.number);
  return only ? PATHS.project(only.project.id, 'resultado') : PATHS.dashboard;
}
