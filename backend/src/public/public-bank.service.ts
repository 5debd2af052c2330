import { Injectable } from '@nestjs/common';
import { EntityManager, type SelectQueryBuilder } from 'typeorm';
import { IS_PUBLIC } from '#model/convocatorias/convocatoria.scope';
import { StoredFile } from '#model/files/stored-file.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { ProjectCard } from '#model/network/card.entity';
import { publicCards } from '#model/network/card.scope';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { cardFilesOf } from '#network/bank/card-case';
import { Clock } from '#platform/clock/clock';
import { DEFAULT_PAGE_SIZE, whereEquals } from '#platform/database/queries';
import { allStemsOf } from '#platform/database/stems';
import { found } from '#platform/http/api-error';
import { NamedDto } from '#platform/http/common.dto';
import { folded } from '#platform/text/spanish';
import { BankQueryDto, PublicCardDto, PublicCardPageDto } from './public.dto.js';

/** The values that the bank's filters can take, each of which finds something. */
export interface BankFilters {
  families: NamedDto[];
  territories: string[];
  centers: NamedDto[];
  years: number[];
}

const TERRITORY = `coalesce(center.island, center.province, '')`;
const YEAR = 'extract(year FROM convocatoria.closesAt AT TIME ZONE :zone )::integer';

@Injectable()
export class PublicBank {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** With words, the cards that have them all, the best match first. With none, the newest first. */
  async search(filters: BankQueryDto): Promise<PublicCardPageDto> {
    const {
      q,
      familyId,
      territory,
      centerId,
      year,
      page = 1,
      pageSize = DEFAULT_PAGE_SIZE,
    } = filters;
    const query = this.cards();
    whereEquals(query, { 'project.centerId': centerId });
    if (familyId) query.andWhere(':familyId = ANY( version.familyIds )', { familyId });
    if (territory)
      query.andWhere(`searchable(${TERRITORY}) = searchable(:territory )`, { territory });
    if (year) query.andWhere(`${YEAR} = :year`, { year });
    if (q) matching(query, allStemsOf(':q '), q);
    const total = await query.getCount();
    return { items: await this.read(query.offset((page - 1) * pageSize).limit(pageSize)), total };
  }

  /** For a question in somebody's own words: the cards that share most of them. */
  nearest(question: string, most: number): Promise<PublicCardDto[]> {
    const anyStem = `replace(${allStemsOf(':q ')}::text, ' & ', ' | ')::tsquery`;
    return this.read(matching(this.cards(), anyStem, question).limit(most));
  }

  async one(projectId: number): Promise<PublicCardDto> {
    return found((await this.read(this.cards().andWhere({ projectId })))[0], 'la ficha');
  }

  async file(projectId: number, fileId: number): Promise<StoredFile> {
    const isPublic = await publicCards(this.db).andWhere({ projectId }).getExists();
    const files = isPublic ? await cardFilesOf(this.db, [projectId]) : [];
    return found(
      files.flatMap(({ file, thumbnail }) => [file, thumbnail]).find((one) => one?.id === fileId),
      'el archivo',
    );
  }

  hasCards(): Promise<boolean> {
    return publicCards(this.db).getExists();
  }

  async ids(): Promise<number[]> {
    const cards = await publicCards(this.db)
      .select('card.projectId')
      .orderBy('card.projectId')
      .getMany();
    return cards.map(({ projectId }) => projectId);
  }

  async filters(): Promise<BankFilters> {
    const distinct = <Row>(
      query: SelectQueryBuilder<ProjectCard>,
      columns: string[],
      order: string,
    ): Promise<Row[]> => query.select(columns).distinct().orderBy(order).getRawMany<Row>();
    const withFamilies = this.cards().innerJoin(
      ProfessionalFamily,
      'family',
      'family.id = ANY( version.familyIds )',
    );
    const territories = await distinct<{ name: string }>(
      this.cards(),
      [`${TERRITORY} AS name`],
      'name',
    );
    const years = await distinct<{ year: number }>(this.cards(), [`${YEAR} AS year`], 'year');
    return {
      families: await distinct(withFamilies, ['family.id AS id', 'family.name AS name'], 'name'),
      territories: [
        ...new Map(territories.map(({ name }) => [folded(name), name])).values(),
      ].filter(Boolean),
      centers: await distinct(this.cards(), ['center.id AS id', 'center.name AS name'], 'name'),
      years: years.map(({ year }) => year).reverse(),
    };
  }

  private cards(): SelectQueryBuilder<ProjectCard> {
    return publicCards(this.db)
      .innerJoin('project.center', 'center')
      .innerJoin(ProjectVersion, 'version', 'version.id = project.versionInForceId')
      .setParameters({ zone: this.clock.zone });
  }

  private async read(query: SelectQueryBuilder<ProjectCard>): Promise<PublicCardDto[]> {
    const named = (alias: string, name: string): string =>
      `json_build_object('id', ${alias}.id , 'name', ${alias}.${name} )`;
    const rows = await query
      .select(
        ['summary', 'results', 'link', 'licence', 'publishedAt'].map(
          (column) => `card.${column} AS "${column}"`,
        ),
      )
      .addSelect([
        'project.id AS id',
        'project.title AS title',
        `${named('center', 'name')} AS center`,
        `${TERRITORY} AS territory`,
        `${YEAR} AS year`,
        'EXISTS (SELECT FROM app_user WHERE id = project.ownerId AND deactivated_at IS NULL) AS "takesMessages"',
        `CASE WHEN ${IS_PUBLIC} THEN ${named('convocatoria', 'title')} END AS convocatoria`,
        `to_json(ARRAY(SELECT ${named('own', 'name')} FROM professional_family own
           WHERE own.id = ANY( version.familyIds ) ORDER BY own.name)) AS families`,
      ])
      .addOrderBy('card.publishedAt', 'DESC')
      .addOrderBy('project.id', 'DESC')
      .getRawMany<Omit<PublicCardDto, 'pictures' | 'materials'>>();
    const files = await cardFilesOf(
      this.db,
      rows.map(({ id }) => id),
    );
    return rows.map((row) => {
      const own = files.filter(({ projectId }) => projectId === row.id);
      const urlOf = (fileId: number): string => `/api/public/proyectos/${row.id}/files/${fileId}`;
      return {
        ...row,
        pictures: own.flatMap(({ fileId, thumbnailId, description }) =>
          thumbnailId ? { description, url: urlOf(fileId), thumbnailUrl: urlOf(thumbnailId) } : [],
        ),
        materials: own.flatMap(({ file, thumbnailId }) =>
          thumbnailId ? [] : { name: file.name, size: file.size, url: urlOf(file.id) },
        ),
      };
    });
  }
}

function matching(
  query: SelectQueryBuilder<ProjectCard>,
  search: string,
  q: string,
): SelectQueryBuilder<ProjectCard> {
  return query
    .andWhere(`card.stems @@ ${search}`, { q })
    .orderBy(`ts_rank(card.stems , ${search})`, 'DESC');
}
