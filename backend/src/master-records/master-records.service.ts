import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Calendar, Holiday } from '../model/master-records/calendar.entity.js';
import { EducationalCenter } from '../model/master-records/educational-center.entity.js';
import { ProfessionalFamily } from '../model/master-records/professional-family.entity.js';
import { orderBySort, pageOf, whereMatches } from '../platform/database/queries.js';
import type {
  CalendarDto,
  CenterDto,
  CenterPageDto,
  CenterQueryDto,
  FamilyDto,
} from './master-records.dto.js';

const CENTER_COLUMNS = {
  name: 'center.name',
  code: 'center.code',
  municipality: 'center.municipality',
  island: 'center.island',
};

const ACTIVE_BY_NAME = { where: { isActive: true }, order: { name: 'ASC' } } as const;

@Injectable()
export class MasterRecordsService {
  constructor(private readonly database: DataSource) {}

  async activeCenters(): Promise<CenterDto[]> {
    return (await this.database.manager.find(EducationalCenter, ACTIVE_BY_NAME)).map(toCenterDto);
  }

  async searchCenters(filters: CenterQueryDto): Promise<CenterPageDto> {
    const query = this.database.createQueryBuilder(EducationalCenter, 'center');
    whereMatches(query, Object.values(CENTER_COLUMNS), filters.q);
    orderBySort(query, CENTER_COLUMNS, filters.sort ?? 'name');
    const { items, total } = await pageOf(query, filters);
    return { items: items.map(toCenterDto), total };
  }

  async activeFamilies(): Promise<FamilyDto[]> {
    const families = await this.database.manager.find(ProfessionalFamily, ACTIVE_BY_NAME);
    return families.map(({ id, code, name }) => ({ id, code, name }));
  }

  async calendars(): Promise<CalendarDto[]> {
    const calendars = await this.database.manager.find(Calendar, {
      order: { parentId: { direction: 'ASC', nulls: 'FIRST' }, name: 'ASC' },
    });
    const holidays = await this.database.manager.find(Holiday, { order: { day: 'ASC' } });
    return calendars.map(({ id, name, parentId }) => ({
      id,
      name,
      parentId,
      holidays: holidays
        .filter((holiday) => holiday.calendarId === id)
        .map(({ day, name }) => ({ day, name })),
    }));
  }
}

function toCenterDto(center: EducationalCenter): CenterDto {
  const { id, code, name, municipality, island, province } = center;
  return { id, code, name, municipality, island, province };
}
