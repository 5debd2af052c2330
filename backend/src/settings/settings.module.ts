import { Global, Module } from '@nestjs/common';
import { FilesModule } from '#files/files.module';
import { Administration } from './administration.service.js';
import { DeadlineSettingsController } from './deadlines/deadline-settings.controller.js';
import { DeadlineSettings } from './deadlines/deadline-settings.service.js';
import { Letterhead } from './letterhead.service.js';
import { PortalController } from './portal.controller.js';
import { SettingsController } from './settings.controller.js';
import { SettingsService } from './settings.service.js';

@Global()
@Module({
  imports: [FilesModule],
  controllers: [PortalController, SettingsController, DeadlineSettingsController],
  providers: [SettingsService, Administration, DeadlineSettings, Letterhead],
  exports: [SettingsService, Letterhead],
})
export class SettingsModule {}
