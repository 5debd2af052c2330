import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Read } from '#platform/access/access.decorators';
import { MasterRecordsService } from './master-records.service.js';
import { InactiveRecordsDto } from './record.dto.js';

@ApiTags('master-records')
@Controller('inactive-records')
export class InactiveRecordsController {
  constructor(private readonly records: MasterRecordsService) {}

  /** Names the records that are no longer offered, for where they had been chosen. */
  @Read('master-records.read')
  listInactiveRecords(): Promise<InactiveRecordsDto> {
    return this.records.inactive();
  }
}
