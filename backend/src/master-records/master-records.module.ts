import { Module } from '@nestjs/common';
import { CalendarChangesController } from './calendars/calendar-changes.controller.js';
import { CalendarChanges } from './calendars/calendar-changes.service.js';
import { CalendarUndo } from './calendars/calendar-undo.service.js';
import { CalendarsController } from './calendars/calendars.controller.js';
import { CalendarsService } from './calendars/calendars.service.js';
import { HolidayExport } from './calendars/holiday-export.service.js';
import { HolidayImport } from './calendars/holiday-import.service.js';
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
    CalendarChangesController,
    CalendarsController,
    HolidaysController,
    CentersController,
    FamiliesController,
    InactiveRecordsController,
    ReasonsController,
  ],
  providers: [
    CalendarsService,
    CalendarChanges,
    CalendarUndo,
    HolidayExport,
    HolidayImport,
    HolidaysService,
    MasterRecordsService,
    RecordEditor,
    RecordTransfer,
  ],
  exports: [HolidayImport, RecordTransfer],
})
export class MasterRecordsModule {}
