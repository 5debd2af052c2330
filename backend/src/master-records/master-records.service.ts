import { Injectable } from '@nestjs/common';
import { EntityManager, type EntityTarget, type SelectQueryBuilder } from 'typeorm';
import { Calendar } from '#model/master-records/calendar.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { Reason, type ReasonKind } from '#model/master-records/reason.entity';
import { withUsage } from '#model/master-records/record-usage';
import { type Actor, isStaff, may } from '#platform/access/actor';
import { orderBySort, pageOf, whereMatches } from '#platform/database/queries';
import type { NamedDto } from '#platform/http/common.dto';
import type { CenterDto, CenterPageDto, CenterQueryDto } from './centers/center.dto.js';
import type { FamilyDto, ManagedFamilyDto } from './families/family.dto.js';
import type { ManagedReasonDto, ReasonRecordDto } from './reasons/reason.dto.js';
import { recordStamp } from './record-stamps.js';
import type { InactiveRecordsDto } from './record.dto.js';

const CENTER_COLUMNS = {
  name: 'center.name',
  code: 'center.code',
  municipality: 'center.municipality',
  island: 'center.island',
};

const ACTIVE_BY_NAME = { where: { isActive: true }, order: { name: 'ASC' } } as const;
const REASON_ORDER = { kind: 'DESC', code: 'ASC' } as const;

/** The lists of centres, families and reasons. */
@Injectable()
export class MasterRecordsService {
  constructor(private readonly db: EntityManager) {}

  async activeCenters(): Promise<CenterDto[]> {
    return (await this.db.find(EducationalCenter, ACTIVE_BY_NAME)).map(toCenterDto);
  }

  centersMatching({
    isActive,
    q,
    sort = 'name',
  }: CenterQueryDto): SelectQueryBuilder<EducationalCenter> {
    const query = this.db.createQueryBuilder(EducationalCenter, 'center');
    if (isActive !== undefined) query.where({ isActive });
    whereMatches(query, [...Object.values(CENTER_COLUMNS), 'center.province'], q);
    orderBySort(query, CENTER_COLUMNS, sort);
    return query;
  }

  async searchCenters(actor: Actor, filters: CenterQueryDto): Promise<CenterPageDto> {
    const { items, total } = await pageOf(this.centersMatching(filters), filters);
    const centers = items.map((center) => ({
      ...toCenterDto(center),
      email: isStaff(actor) ? center.email : null,
      isActive: center.isActive,
      inUse: false,
      stamp: recordStamp(center),
    }));
    // Being in use would tell an applicant which other centres are taking part.
    if (!may(actor, 'master-records.manage')) return { items: centers, total };
    return { items: await withUsage(this.db, 'center', centers), total };
  }

  async activeFamilies(): Promise<FamilyDto[]> {
    const families = await this.db.find(ProfessionalFamily, ACTIVE_BY_NAME);
    return families.map(({ id, code, name }) => ({ id, code, name }));
  }

  async allFamilies(): Promise<ManagedFamilyDto[]> {
    const families = await this.db.find(ProfessionalFamily, { order: { name: 'ASC' } });
    return withUsage(
      this.db,
      'family',
      families.map((family) => {
        const { id, code, name, isActive } = family;
        return { id, code, name, isActive, stamp: recordStamp(family) };
      }),
    );
  }

  async activeReasons(kind: ReasonKind | undefined): Promise<ReasonRecordDto[]> {
    const where = { isActive: true, ...(kind && { kind }) };
    return (await this.db.find(Reason, { where, order: REASON_ORDER })).map(toReasonDto);
  }

  async allReasons(): Promise<ManagedReasonDto[]> {
    return withUsage(
      this.db,
      'reason',
      (await this.db.find(Reason, { order: REASON_ORDER })).map((reason) => ({
        ...toReasonDto(reason),
        stamp: recordStamp(reason),
      })),
    );
  }

  async inactive(): Promise<InactiveRecordsDto> {
    const named = async (
      entity: EntityTarget<NamedDto & { isActive: boolean }>,
    ): Promise<NamedDto[]> =>
      (await this.db.findBy(entity, { isActive: false })).map(({ id, name }) => ({
        id,
        name,
      }));
    return {
      centers: await named(EducationalCenter),
      families: await named(ProfessionalFamily),
      calendars: await named(Calendar),
    };
  }
}

function toCenterDto(center: EducationalCenter): CenterDto {
  const { id, code, name, municipality, island, province, ownership } = center;
  return { id, code, name, municipality, island, province, ownership };
}

function toReasonDto({ id, kind, code, title, text, isActive }: Reason): ReasonRecordDto {
  return { id, kind, code, title, text, isActive };
}
