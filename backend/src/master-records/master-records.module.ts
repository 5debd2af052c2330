import { Module } from '@nestjs/common';
import { CalendarsController } from './calendars/calendars.controller.js';
import { CalendarsService } from './calendars/calendars.service.js';
import { HolidayTransfer } from './calendars/holiday-transfer.service.js';
import { HolidaysController } from './calendars/holidays.controller.js';
import { HolidaysService } from './calendars/holidays.service.js';
import { CentersController } from './centers/centers.controller.js';
import { FamiliesController } from './families/families.controller.js';
import { InactiveRecordsController } from './inactive-records.controller.js';
import { MasterRecordsService } from './master-records.service.js';
import { ReasonsController } from './reasons/reasons.controller.js';
import { RecordEditor } from './record-editor.service.js';
import { RecordTransfer } from './record-transfer.service.js';

@Module({
  controllers: [
    CalendarsController,
    HolidaysController,
    CentersController,
    FamiliesController,
    InactiveRecordsController,
    ReasonsController,
  ],
  providers: [
    CalendarsService,
    HolidayTransfer,
    HolidaysService,
    MasterRecordsService,
    RecordEditor,
    RecordTransfer,
  ],
  exports: [RecordTransfer],
})
export class MasterRecordsModule {}
