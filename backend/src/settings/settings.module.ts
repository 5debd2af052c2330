import { Global, Module } from '@nestjs/common';
import { DeadlinesModule } from '#deadlines/deadlines.module';
import { FilesModule } from '#files/files.module';
import { Administration } from './administration.service.js';
import { DeadlineSettingsController } from './deadlines/deadline-settings.controller.js';
import { DeadlineSettings } from './deadlines/deadline-settings.service.js';
import { PortalController } from './portal.controller.js';
import { SettingsController } from './settings.controller.js';
import { SettingsService } from './settings.service.js';

@Global()
@Module({
  imports: [FilesModule, DeadlinesModule],
  controllers: [PortalController, SettingsController, DeadlineSettingsController],
  providers: [SettingsService, Administration, DeadlineSettings],
  exports: [SettingsService],
})
export class SettingsModule {}
