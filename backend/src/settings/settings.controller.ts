import { Body, Controller, Delete, Get, HttpCode, Patch, Put, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { FilesService } from '../files/files.service.js';
import { CurrentActor, Requires } from '../platform/access/access.decorators.js';
import type { Actor } from '../platform/access/actor.js';
import { ApiUpload } from '../platform/http/upload.js';
import { Administration } from './administration.service.js';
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
  @Get('settings')
  @Requires('settings.manage')
  getSettings(): SettingsDto {
    const { title, zone, contactEmail, totpRoles } = this.settings.current;
    return { title, zone, contactEmail, totpRoles };
  }

  /** Changes some of the portal's settings. The zone cannot change while a term is running. */
  @Patch('settings')
  @Requires('settings.manage')
  async updateSettings(
    @CurrentActor() actor: Actor,
    @Body() changes: SettingsChangesDto,
  ): Promise<SettingsDto> {
    await this.administration.update(actor, changes);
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

  /** Goes back to the portal's own logo. */
  @Delete('settings/logo')
  @HttpCode(204)
  @Requires('settings.manage')
  removeLogo(@CurrentActor() actor: Actor): Promise<void> {
    return this.administration.setLogo(actor);
  }

  /** Starts or ends maintenance, during which everyone but the administradores gets 503. */
  @Put('maintenance')
  @Requires('settings.manage')
  async setMaintenance(
    @CurrentActor() actor: Actor,
    @Body() maintenance: MaintenanceDto,
  ): Promise<MaintenanceDto> {
    await this.administration.setMaintenance(actor, maintenance);
    return this.settings.current.maintenance;
  }
}
