import { Controller, Get, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { FilesService } from '#files/files.service';
import { Outbox } from '#notifications/mail/outbox.service';
import { BackgroundPoll, OpenInMaintenance, Public } from '#platform/access/access.decorators';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { ApiFile } from '#platform/http/output.decorators';
import { Administration } from './administration.service.js';
import { maintenanceView } from './settings-views.js';
import { MaintenanceStateDto, PortalDto } from './settings.dto.js';
import { SettingsService } from './settings.service.js';

@ApiTags('portal')
@Controller()
export class PortalController {
  constructor(
    private readonly settings: SettingsService,
    private readonly administration: Administration,
    private readonly files: FilesService,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** What any page needs to know of this portal. */
  @Get('portal')
  @Public()
  @OpenInMaintenance()
  @BackgroundPoll()
  getPortal(): PortalDto {
    const { title, zone, territory, logoFileId, contactEmail, announcement } =
      this.settings.current;
    return {
      title,
      zone,
      territory,
      now: this.clock.now(),
      demo: this.config.demo,
      logoId: logoFileId || null,
      contactEmail,
      sendsMail: this.outbox.delivers,
      sso: this.config.oidc !== undefined,
      registrationDomains: this.outbox.delivers ? this.settings.current.registrationDomains : [],
      attachmentBytes: this.config.attachmentBytes,
      announcement: announcement.until > this.clock.now().toISOString() ? announcement.text : null,
    };
  }

  /** The logo that the administrador has set. */
  @Get('portal/logo')
  @Public()
  @OpenInMaintenance()
  @ApiFile()
  async getLogo(@Res() response: Response): Promise<void> {
    await this.files.send(await this.administration.logo(), response);
  }

  /** Says whether the portal is in maintenance. */
  @Get('maintenance')
  @Public()
  @OpenInMaintenance()
  @BackgroundPoll()
  getMaintenance(): MaintenanceStateDto {
    return maintenanceView(this.settings.current);
  }
}
