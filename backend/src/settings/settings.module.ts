import { Global, Module } from '@nestjs/common';
import { FilesModule } from '../files/files.module.js';
import { Administration } from './administration.service.js';
import { PortalController } from './portal.controller.js';
import { SettingsController } from './settings.controller.js';
import { SettingsService } from './settings.service.js';

@Global()
@Module({
  imports: [FilesModule],
  controllers: [PortalController, SettingsController],
  providers: [SettingsService, Administration],
  exports: [SettingsService],
})
export class SettingsModule {}
