import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, IsNull, type SelectQueryBuilder } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { SITS_ON_COMMITTEE } from '#model/committee/committee.scope';
import { Convocatoria, UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { statusAt } from '#model/convocatorias/convocatoria.lifecycle';
import { territoryOf } from '#model/master-records/educational-center.entity';
import { requireOfferedFamilies } from '#model/master-records/references';
import { PartnerSearch } from '#model/network/partner-search.entity';
import { MAY_READ } from '#model/resoluciones/list.scope';
import { convocatoriaIs } from '#model/status-sql';
import { fullName } from '#model/users/user.entity';
import { Introductions, introductionsWhere } from '#network/introductions/introductions.service';
import { NoticesService } from '#notifications/notices.service';
import { type Actor, isStaff } from '#platform/access/actor';
import { READER_ROLES } from '#platform/access/roles';
import { daysAfter } from '#platform/clock/clock';
import { pageOf, whereEquals, whereMatches } from '#platform/database/queries';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, forbidden, found, invalidFields } from '#platform/http/api-error';
import { offeredIf } from '#platform/lifecycle/lifecycle';
import { LIMITS } from '#platform/limits';
import { PATHS } from '#platform/paths';
import { lockAccount } from '#users/account-changes';
import { AccountDeleted } from '#users/account.events';
import {
  PartnerSearchDto,
  PartnerSearchPageDto,
  PartnerSearchQueryDto,
  PostPartnerSearchDto,
} from './partner-search.dto.js';

const LASTS_DAYS = 90;

const IS_OPEN = `search.closedAt IS NULL AND author.deactivatedAt IS NULL AND CASE WHEN convocatoria.id IS NULL THEN search.postedAt > :since
  ELSE ${convocatoriaIs('publicada')} AND convocatoria.closesAt >= :now END`;

/**
 * A search says whose idea a project is, so nobody who could later read it blind sees it. One that
 * names no call may be meant for any that had not closed when it was posted.
 */
const KEEPS_BLIND = `search.authorId = :actorId OR NOT EXISTS (SELECT FROM convocatoria
  WHERE convocatoria.blind_review AND ${convocatoriaIs(...UNRESOLVED_STAGES)}
    AND coalesce(convocatoria.id = search.convocatoriaId , convocatoria.closes_at >= search.postedAt )
    AND ( ${MAY_READ} OR ${SITS_ON_COMMITTEE} ))`;

function visibleSearches(db: EntityManager, actor: Actor): SelectQueryBuilder<PartnerSearch> {
  return db
    .createQueryBuilder(PartnerSearch, 'search')
    .innerJoinAndSelect('search.author', 'author')
    .leftJoinAndSelect('author.educationalCenter', 'center')
    .leftJoinAndSelect('search.family', 'family')
    .leftJoin('search.convocatoria', 'convocatoria')
    .addSelect(['convocatoria.id', 'convocatoria.title', 'convocatoria.closesAt'])
    .where(isStaff(actor) ? 'TRUE' : `( ${KEEPS_BLIND} )`)
    .setParameters({
      actorId: actor.userId,
      readerRoles: READER_ROLES,
      now: actor.at,
      since: daysAfter(actor.at, -LASTS_DAYS),
    });
}

const openSearches = (db: EntityManager, actor: Actor): SelectQueryBuilder<PartnerSearch> =>
  visibleSearches(db, actor).andWhere(IS_OPEN);

@Injectable()
export class PartnerSearches implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly introductions: Introductions,
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  onModuleInit(): void {
    this.events.on(AccountDeleted, async (tx, { actor }) => {
      await tx.delete(PartnerSearch, { authorId: actor.userId });
    });
  }

  async list(actor: Actor, filters: PartnerSearchQueryDto): Promise<PartnerSearchPageDto> {
    const { db } = this;
    const own = { authorId: actor.userId };
    const query = filters.own ? visibleSearches(db, actor).andWhere(own) : openSearches(db, actor);
    whereEquals(query, { 'search.familyId': filters.familyId });
    whereMatches(
      query,
      ['search.title', 'search.text', 'center.name', 'center.island', 'center.province'],
      filters.q,
    );
    const { items: searches, total } = await pageOf(query.orderBy('search.id', 'DESC'), filters);
    const stillOpen = filters.own
      ? await openSearches(db, actor).andWhere(own).getMany()
      : searches;

    const items: PartnerSearchDto[] = [];
    for (const { id, title, text, author, convocatoria, family, postedAt, closedAt } of searches) {
      const isOwn = author.id === actor.userId;
      const isOpen = stillOpen.some((open) => open.id === id);
      items.push({
        ...{ id, title, text, postedAt, isOwn, isOpen },
        author: fullName(author),
        center: author.educationalCenter?.name ?? null,
        territory: territoryOf(author.educationalCenter),
        convocatoria: convocatoria?.title ?? null,
        family: family?.name ?? null,
        endsAt: closedAt ?? convocatoria?.closesAt ?? daysAfter(postedAt, LASTS_DAYS),
        answers: await introductionsWhere(db, {
          searchId: id,
          ...(!isOwn && { senderId: actor.userId }),
        }),
        close: offeredIf(isOpen && (isOwn || isStaff(actor))),
      });
    }
    return { items, total };
  }

  post(
    actor: Actor,
    { title, text, convocatoriaId, familyId }: PostPartnerSearchDto,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      const authorId = actor.userId;
      await lockAccount(tx, authorId);
      await requireOfferedFamilies(tx, 'familyId', familyId);
      if (convocatoriaId) {
        const convocatoria = await tx.findOneBy(Convocatoria, { id: convocatoriaId });
        if (!convocatoria || !['programada', 'en_curso'].includes(statusAt(convocatoria, actor.at)))
          throw invalidFields({
            convocatoriaId: 'Elige una convocatoria cuyo plazo no haya terminado.',
          });
      }
      const open = await openSearches(tx, actor).andWhere({ authorId }).getMany();
      if (open.some((one) => one.title === title && one.text === text)) return;
      if (open.length >= LIMITS.openPartnerSearches)
        throw conflict(
          'too_many_searches',
          `Ya tienes ${LIMITS.openPartnerSearches} búsquedas abiertas: cierra antes alguna.`,
        );
      const { id } = await tx.save(PartnerSearch, {
        authorId,
        title,
        text,
        convocatoriaId,
        familyId,
        postedAt: actor.at,
      });
      await this.audit.record(tx, actor, 'partner-search.post', { subjectId: id });
    });
  }

  answer(actor: Actor, id: number, text: string): Promise<void> {
    return this.db.transaction(async (tx) => {
      const search = found(
        await visibleSearches(tx, actor).andWhere({ id }).getOne(),
        'la búsqueda',
      );
      if (!(await openSearches(tx, actor).andWhere({ id }).getExists()))
        throw conflict('invalid_state', 'Esta búsqueda ya ha terminado.');
      await this.introductions.send(tx, actor, { searchId: id }, search.authorId, text, {
        title: `Responden a tu búsqueda de socios: ${search.title}`,
        path: PATHS.partnerSearches('mias'),
      });
    });
  }

  /** Staff can close anybody's, and its author is then told. */
  close(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      const { authorId, title } = found(
        await visibleSearches(tx, actor).andWhere({ id }).getOne(),
        'la búsqueda',
      );
      const isOwn = authorId === actor.userId;
      if (!isOwn && !isStaff(actor))
        throw forbidden('forbidden', 'Solo puede cerrarla quien la publicó, o la coordinación.');
      const { affected } = await tx.update(
        PartnerSearch,
        { id, closedAt: IsNull() },
        { closedAt: actor.at },
      );
      if (!affected) return;
      await this.audit.record(tx, actor, 'partner-search.close', { subjectId: id });
      await this.notices.notify(tx, actor.at, isOwn ? [] : [authorId], {
        title: `La coordinación ha cerrado tu búsqueda de socios: ${title}`,
        body: 'Ya no la ve nadie más. Conservas sus respuestas.',
        path: PATHS.partnerSearches('mias'),
        role: 'presentador',
        informal: true,
      });
    });
  }
}
