import { Injectable } from '@nestjs/common';
import { EntityManager, MoreThan } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { ProjectTerm, type ProjectTermKind } from '#model/deadlines/project-term.entity';
import { Project } from '#model/proyectos/project.entity';
import { OWNS_OR_COAUTHORS } from '#model/proyectos/project.scope';
import { LIST_TITLES, type ListKind, type ListRow } from '#model/resoluciones/list-content';
import { visibleLists } from '#model/resoluciones/list.scope';
import { ListEntry, type PublishedList } from '#model/resoluciones/published-list.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { found } from '#platform/http/api-error';
import { mapInTurns } from '#platform/workers/in-turns';
import { entriesAsJson } from '#resoluciones/ranking/stored-entries';
import { attestationsOn, toAttestationDto } from './attestation.js';
import { listValidity } from './list-validity.js';
import { type ListDto, type ListSummaryDto, AttestationDto } from './list.dto.js';
import { registryNumbersOf } from './row-changes.js';

export interface StoredList {
  list: PublishedList;
  summary: ListSummaryDto;
  /** The caller gets only their own rows, because they read in a call that is still blind. */
  isExtract: boolean;
}

const TERM_OPENED_BY: Record<ListKind, ProjectTermKind | null> = {
  admision: null,
  provisional: 'alegacion',
  definitiva: 'aceptacion',
};

@Injectable()
export class ListViews {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** Newest first. */
  async summaries(actor: Actor, convocatoriaId: number): Promise<ListSummaryDto[]> {
    const { lists, convocatoria } = await this.listsOf(actor, convocatoriaId);
    const attestations = await attestationsOn(this.db, lists);
    const readsWhole = attestations.length > 0 && (await this.readsWhole(actor, convocatoriaId));
    return lists.map((list) => {
      const attestation = attestations.find(({ listId }) => listId === list.id);
      return summaryOf(list, lists, convocatoria, toAttestationDto(actor, attestation, readsWhole));
    });
  }

  async detail(actor: Actor, convocatoriaId: number, number: number): Promise<ListDto> {
    const stored = await this.stored(actor, convocatoriaId, number);
    const { list, summary, isExtract } = stored;
    const { heading, digest, notice, termEndsAt } = list;
    const rows = await this.rowsOf(actor, stored);
    return {
      ...summary,
      notice,
      appeals: list.minutes.papers?.stationery.appeals ?? '',
      isExtract,
      termEndsAt,
      termFor: registryNumbersOf(list.termProjectIds, rows),
      termExtendedTo: await this.extensionOf(list),
      content: { ...heading, digest, rows },
    };
  }

  async stored(actor: Actor, convocatoriaId: number, number: number): Promise<StoredList> {
    const { lists, convocatoria } = await this.listsOf(actor, convocatoriaId);
    const list = found(
      lists.find((candidate) => candidate.number === number),
      'la lista',
    );
    const isExtract = !(await this.readsWhole(actor, convocatoriaId));
    const attestation = toAttestationDto(
      actor,
      (await attestationsOn(this.db, [list]))[0],
      !isExtract,
    );
    return { list, isExtract, summary: summaryOf(list, lists, convocatoria, attestation) };
  }

  async rowsOf(actor: Actor, { list, isExtract }: StoredList): Promise<ListRow[]> {
    const only = isExtract ? await ownProjectIds(this.db, actor) : null;
    const entries = await entriesAsJson(this.db, list.id, only, false);
    return mapInTurns(entries, (entry) => (JSON.parse(entry) as ListEntry).row);
  }

  private readsWhole(actor: Actor, convocatoriaId: number): Promise<boolean> {
    return visibleLists(this.db, actor, 'whole').andWhere({ convocatoriaId }).getExists();
  }

  private async extensionOf(list: PublishedList): Promise<Date | null> {
    const kind = TERM_OPENED_BY[list.kind];
    if (!kind || !list.termEndsAt) return null;
    const moved = await this.db.findOne(ProjectTerm, {
      where: {
        project: { convocatoriaId: list.convocatoriaId },
        kind,
        noticeDay: this.clock.dayOf(list.publishedAt),
        deadline: MoreThan(list.termEndsAt),
      },
      order: { deadline: 'DESC' },
    });
    return moved?.deadline ?? null;
  }

  private async listsOf(
    actor: Actor,
    convocatoriaId: number,
  ): Promise<{ lists: PublishedList[]; convocatoria: Convocatoria }> {
    const convocatoria = await visibleConvocatoria(this.db, actor, convocatoriaId);
    const lists = await visibleLists(this.db, actor, 'whole or own rows')
      .andWhere('convocatoria.id = :convocatoriaId', { convocatoriaId })
      .orderBy('list.number', 'DESC')
      .getMany();
    return { lists, convocatoria };
  }
}

export async function ownProjectIds(db: EntityManager, { userId }: Actor): Promise<number[]> {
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
  convocatoria: Convocatoria,
  attestation: AttestationDto,
): ListSummaryDto {
  const { number, kind, publishedAt, reason } = list;
  return {
    ...{ number, kind, publishedAt, reason, attestation },
    title: LIST_TITLES[kind],
    ...listValidity(list, newestFirst, convocatoria),
  };
}
