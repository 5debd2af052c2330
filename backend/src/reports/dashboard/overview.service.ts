import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { LIST_TITLES, type ListKind } from '#model/resoluciones/list-content';
import { visibleLists } from '#model/resoluciones/list.scope';
import { convocatoriaIs } from '#model/status-sql';
import { type Actor, may } from '#platform/access/actor';
import { Steps } from '#work/step';
import type { FigureDto, OverviewDto, RecentListDto } from './overview.dto.js';
import { setUpGuide } from './set-up-guide.js';

const RECENT_LISTS = 4;

@Injectable()
export class OverviewService {
  constructor(
    private readonly db: EntityManager,
    private readonly steps: Steps,
  ) {}

  async of(actor: Actor): Promise<OverviewDto> {
    return {
      setUp: may(actor, 'convocatorias.manage') ? await setUpGuide(this.db) : [],
      figures: await this.figures(actor),
      lists: await recentLists(this.db, actor),
    };
  }

  private async figures(actor: Actor): Promise<FigureDto[]> {
    const moment = await this.steps.at(this.db, actor.at);
    const figures: FigureDto[] = [];
    for (const figure of this.steps.all.flatMap((step) => step.figures)) {
      const { key, label, unit = 'count', roles } = figure;
      if (actor.actingAs && roles.includes(actor.actingAs))
        figures.push({ key, label, unit, value: await figure.value(moment, actor) });
    }
    return figures;
  }
}

async function recentLists(db: EntityManager, actor: Actor): Promise<RecentListDto[]> {
  const lists = await visibleLists(db, actor, 'whole or own rows')
    .select([
      'convocatoria.id AS id',
      'convocatoria.title AS name',
      'list.number AS number',
      'list.kind AS kind',
      'list.publishedAt AS at',
    ])
    .andWhere(
      `NOT ${convocatoriaIs('anulada')} AND list.id IN (SELECT max(id) FROM published_list GROUP BY convocatoria_id)`,
    )
    .orderBy('list.publishedAt', 'DESC')
    .limit(RECENT_LISTS)
    .getRawMany<{ id: number; name: string; number: number; kind: ListKind; at: Date }>();
  return lists.map(({ id, name, number, kind, at }) => ({
    convocatoria: { id, name },
    number,
    title: LIST_TITLES[kind],
    publishedAt: at,
  }));
}
