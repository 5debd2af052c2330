import { Injectable } from '@nestjs/common';
import { DataSource, MoreThan } from 'typeorm';
import { visibleConvocatoria } from '../../model/convocatorias/convocatoria.scope.js';
import { LIST_TITLES, type ListKind } from '../../model/resoluciones/list-content.js';
import { visibleLists } from '../../model/resoluciones/list.scope.js';
import { ProjectTerm } from '../../model/resoluciones/project-term.entity.js';
import { ListEntry, type PublishedList } from '../../model/resoluciones/published-list.entity.js';
import type { Actor } from '../../platform/access/actor.js';
import { Clock } from '../../platform/clock/clock.js';
import { found } from '../../platform/http/api-error.js';
import type { ListDto, ListSummaryDto } from './list.dto.js';

const REPLACED_BY: Record<ListKind, ListKind[]> = {
  admision: ['admision'],
  provisional: ['provisional', 'definitiva'],
  definitiva: ['definitiva'],
};

export interface StoredList {
  list: PublishedList;
  summary: ListSummaryDto;
  entries: ListEntry[];
}

@Injectable()
export class ListViews {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Newest first. */
  async summaries(actor: Actor, callId: number): Promise<ListSummaryDto[]> {
    const { lists, annulled } = await this.listsOf(actor, callId);
    return lists.map((list) => summaryOf(list, lists, annulled));
  }

  async detail(actor: Actor, callId: number, number: number): Promise<ListDto> {
    const { list, summary, entries } = await this.stored(actor, callId, number, false);
    const { heading, digest, notice, termEndsAt } = list;
    return {
      ...summary,
      notice,
      termEndsAt,
      termExtendedTo: await this.extensionOf(list),
      content: { ...heading, digest, rows: entries.map(({ row }) => row) },
    };
  }

  /** The details are for the staff's own documents. */
  async stored(
    actor: Actor,
    callId: number,
    number: number,
    withDetails: boolean,
  ): Promise<StoredList> {
    const { lists, annulled } = await this.listsOf(actor, callId);
    const list = found(
      lists.find((candidate) => candidate.number === number),
      'la lista',
    );
    const entries = await this.database.manager.find(ListEntry, {
      select: { listId: true, projectId: true, row: true, detail: withDetails },
      where: { listId: list.id },
      order: { place: 'ASC' },
    });
    return { list, entries, summary: summaryOf(list, lists, annulled) };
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
  ): Promise<{ lists: PublishedList[]; annulled: boolean }> {
    const db = this.database.manager;
    const { stage } = await visibleConvocatoria(db, actor, callId);
    const lists = await visibleLists(db, actor)
      .andWhere('call.id = :callId', { callId })
      .orderBy('list.number', 'DESC')
      .getMany();
    return { lists, annulled: stage === 'anulada' };
  }
}

function summaryOf(
  { number, kind, publishedAt, reason }: PublishedList,
  newestFirst: readonly PublishedList[],
  annulled: boolean,
): ListSummaryDto {
  const later = newestFirst.find(
    (other) => other.number > number && REPLACED_BY[kind].includes(other.kind),
  );
  return {
    number,
    kind,
    title: LIST_TITLES[kind],
    publishedAt,
    reason,
    replacedBy: later?.number ?? null,
    annulled,
  };
}
