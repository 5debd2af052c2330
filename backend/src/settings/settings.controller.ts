import { Body, Controller, Delete, HttpCode, Patch, Put, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { FilesService } from '#files/files.service';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ApiUpload } from '#platform/http/upload';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { Administration } from './administration.service.js';
import { settingsView } from './settings-views.js';
import { MaintenanceDto, SettingsChangesDto, SettingsDto } from './settings.dto.js';
import { SettingsService } from './settings.service.js';

@ApiTags('settings')
@Controller()
export class SettingsController {
  constructor(
    private readonly settings: SettingsService,
    private readonly administration: Administration,
    private readonly files: FilesService,
  ) {}

  /** Reads the portal's settings. */
  @Read('settings.manage', 'settings')
  getSettings(): SettingsDto {
    return settingsView(this.settings.current);
  }

  /** Changes some of the portal's settings. The zone cannot change while a term is running. */
  @Patch('settings')
  @Requires('settings.manage')
  async updateSettings(
    @CurrentActor() actor: Actor,
    @Body() changes: SettingsChangesDto,
    @SeenStamp() seen: Seen,
  ): Promise<SettingsDto> {
    await this.administration.update(actor, changes, seen);
    return this.getSettings();
  }

  /** Replaces the logo. */
  @Put('settings/logo')
  @HttpCode(204)
  @Requires('settings.manage')
  @ApiUpload()
  async setLogo(@CurrentActor() actor: Actor, @Req() request: Request): Promise<void> {
    await this.administration.setLogo(actor, await this.files.receive(request));
  }

  /** Goes back to the portal's own logo. Its `seen` is the portal's `logoId`. */
  @Delete('settings/logo')
  @HttpCode(204)
  @Requires('settings.manage')
  removeLogo(@CurrentActor() actor: Actor, @SeenStamp() seen: Seen): Promise<void> {
    return this.administration.setLogo(actor, undefined, seen);
  }

  /** Starts or ends maintenance, during which everyone but the administradores gets 503. */
  @Put('maintenance')
  @Requires('settings.manage')
  async setMaintenance(
    @CurrentActor() actor: Actor,
    @Body() maintenance: MaintenanceDto,
    @SeenStamp() seen: Seen,
  ): Promise<MaintenanceDto> {
    await this.administration.setMaintenance(actor, maintenance, seen);
    return this.settings.current.maintenance;
  }
}
