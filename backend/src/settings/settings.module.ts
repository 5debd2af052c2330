import { Global, Module } from '@nestjs/common';
import { PortalController } from './portal.controller.js';
import { SettingsService } from './settings.service.js';

@Global()
@Module({
  controllers: [PortalController],
  providers: [SettingsService],
  exports: [SettingsService],
})
export class SettingsModule {}
