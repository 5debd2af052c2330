import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager, MoreThan } from 'typeorm';
import type { Convocatoria } from '../../model/convocatorias/convocatoria.entity.js';
import { visibleConvocatoria } from '../../model/convocatorias/convocatoria.scope.js';
import { Project } from '../../model/proyectos/project.entity.js';
import { OWNS_OR_COAUTHORS } from '../../model/proyectos/project.scope.js';
import { LIST_TITLES } from '../../model/resoluciones/list-content.js';
import { visibleLists } from '../../model/resoluciones/list.scope.js';
import { ProjectTerm } from '../../model/resoluciones/project-term.entity.js';
import { ListEntry, type PublishedList } from '../../model/resoluciones/published-list.entity.js';
import type { Actor } from '../../platform/access/actor.js';
import { Clock } from '../../platform/clock/clock.js';
import { found } from '../../platform/http/api-error.js';
import { listStanding } from './list-standing.js';
import type { ListDto, ListSummaryDto } from './list.dto.js';
import { registryNumbersOf } from './row-changes.js';

export interface StoredList {
  list: PublishedList;
  summary: ListSummaryDto;
  entries: ListEntry[];
  /** The entries are only the caller's own, because they read in a call that is still blind. */
  isExtract: boolean;
}

@Injectable()
export class ListViews {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Newest first. */
  async summaries(actor: Actor, callId: number): Promise<ListSummaryDto[]> {
    const { lists, call } = await this.listsOf(actor, callId);
    return lists.map((list) => summaryOf(list, lists, call));
  }

  async detail(actor: Actor, callId: number, number: number): Promise<ListDto> {
    const { list, summary, entries, isExtract } = await this.stored(actor, callId, number, false);
    const { heading, digest, notice, termEndsAt } = list;
    const rows = entries.map(({ row }) => row);
    return {
      ...summary,
      notice,
      isExtract,
      termEndsAt,
      termFor: registryNumbersOf(list.termProjectIds, rows),
      termExtendedTo: await this.extensionOf(list),
      content: { ...heading, digest, rows },
    };
  }

  /** The details are for the staff's own documents. */
  async stored(
    actor: Actor,
    callId: number,
    number: number,
    withDetails: boolean,
  ): Promise<StoredList> {
    const { lists, call } = await this.listsOf(actor, callId);
    const list = found(
      lists.find((candidate) => candidate.number === number),
      'la lista',
    );
    const db = this.database.manager;
    const isExtract = !(await visibleLists(db, actor, 'whole')
      .andWhere({ id: list.id })
      .getExists());
    const entries = await db.find(ListEntry, {
      select: { listId: true, projectId: true, row: true, detail: withDetails },
      where: {
        listId: list.id,
        ...(isExtract && { projectId: Any(await ownProjectIds(db, actor)) }),
      },
      order: { place: 'ASC' },
    });
    return { list, entries, isExtract, summary: summaryOf(list, lists, call) };
  }

  private async extensionOf(list: PublishedList): Promise<Date | null> {
    if (!list.termEndsAt) return null;
    const moved = await this.database.manager.findOne(ProjectTerm, {
      where: {
        project: { convocatoriaId: list.convocatoriaId },
        kind: list.kind === 'provisional' ? 'alegacion' : 'aceptacion',
        noticeDay: this.clock.dayOf(list.publishedAt),
        deadline: MoreThan(list.termEndsAt),
      },
      order: { deadline: 'DESC' },
    });
    return moved?.deadline ?? null;
  }

  private async listsOf(
    actor: Actor,
    callId: number,
  ): Promise<{ lists: PublishedList[]; call: Convocatoria }> {
    const db = this.database.manager;
    const call = await visibleConvocatoria(db, actor, callId);
    const lists = await visibleLists(db, actor, 'whole or own rows')
      .andWhere('call.id = :callId', { callId })
      .orderBy('list.number', 'DESC')
      .getMany();
    return { lists, call };
  }
}

async function ownProjectIds(db: EntityManager, { userId }: Actor): Promise<number[]> {
  const own = await db
    .createQueryBuilder(Project, 'project')
    .select('project.id')
    .where(OWNS_OR_COAUTHORS, { actorId: userId })
    .getMany();
  return own.map(({ id }) => id);
}

function summaryOf(
  list: PublishedList,
  newestFirst: readonly PublishedList[],
  call: Convocatoria,
): ListSummaryDto {
  const { number, kind, publishedAt, reason } = list;
  return {
    ...{ number, kind, publishedAt, reason },
    title: LIST_TITLES[kind],
    ...listStanding(list, newestFirst, call),
  };
}
