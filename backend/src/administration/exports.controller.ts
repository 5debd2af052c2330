import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { MailQueue } from '#notifications/mail/mail-queue.service';
import { CurrentActor, Download } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { AccessOverview } from '#rbac/access-overview.service';
import { AuditLog } from '#rbac/audit-log.service';
import { TokenOversight } from '#rbac/token-oversight.service';
import { byId, everyPage } from '#reports/exports/every-page';
import { ListExports } from '#reports/exports/list-exports.service';
import { RegistrationCodes } from '#users/codes/registration-codes.service';
import { UsersService } from '#users/users.service';
import {
  auditColumns,
  codeColumns,
  mailColumns,
  sessionColumns,
  tokenColumns,
  userColumns,
} from './export-columns.js';
import { AuditExportDto, MailExportDto, SearchExportDto, UserExportDto } from './export.dto.js';

@ApiTags('exports')
@Controller('exports')
export class AdministrationExportsController {
  constructor(
    private readonly exports: ListExports,
    private readonly users: UsersService,
    private readonly codes: RegistrationCodes,
    private readonly access: AccessOverview,
    private readonly tokens: TokenOversight,
    private readonly audit: AuditLog,
    private readonly mail: MailQueue,
  ) {}

  /** The accounts that a search finds, as a spreadsheet. */
  @Download('users.manage', 'users')
  async exportUsers(
    @CurrentActor() actor: Actor,
    @Query() query: UserExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await everyPage((page) => this.users.list(actor, { ...query, ...page }), byId);
    await this.exports.send(actor, response, query, {
      name: 'usuarios',
      columns: userColumns,
      rows,
    });
  }

  /** The registration codes, without the codes themselves. */
  @Download('users.manage', 'registration-codes')
  async exportCodes(
    @CurrentActor() actor: Actor,
    @Query() query: SearchExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await everyPage((page) => this.codes.list(actor, { ...query, ...page }), byId);
    await this.exports.send(actor, response, query, {
      name: 'codigos',
      columns: codeColumns,
      rows,
    });
  }

  /** The open sessions, as a spreadsheet. */
  @Download('access.manage', 'sessions')
  async exportSessions(
    @CurrentActor() actor: Actor,
    @Query() query: SearchExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await everyPage(
      (page) => this.access.sessions(actor, { ...query, ...page }),
      byId,
    );
    await this.exports.send(actor, response, query, {
      name: 'sesiones',
      columns: sessionColumns,
      rows,
    });
  }

  /** Everyone's API tokens, without their secrets, as a spreadsheet. */
  @Download('access.manage', 'tokens')
  async exportTokens(
    @CurrentActor() actor: Actor,
    @Query() query: SearchExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await everyPage((page) => this.tokens.list({ ...query, ...page }), byId);
    await this.exports.send(actor, response, query, {
      name: 'tokens',
      columns: tokenColumns,
      rows,
    });
  }

  /** The audit entries that a search finds, as a spreadsheet. */
  @Download('access.manage', 'audit')
  async exportAudit(
    @CurrentActor() actor: Actor,
    @Query() query: AuditExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await everyPage((page) => this.audit.search(actor, { ...query, ...page }), byId);
    await this.exports.send(actor, response, query, {
      name: 'auditoria',
      columns: auditColumns,
      rows,
    });
  }

  /** The mail queue, without its texts. */
  @Download('settings.manage', 'mail')
  async exportMail(
    @CurrentActor() actor: Actor,
    @Query() query: MailExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await everyPage((page) => this.mail.list(actor, { ...query, ...page }), byId);
    await this.exports.send(actor, response, query, { name: 'correo', columns: mailColumns, rows });
  }
}
