import { Controller, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { CurrentActor, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ApiImport, receiveImport } from '#platform/imports/receive-import';
import { UserImportOptionsDto, UserImportResultDto } from './user-import.dto.js';
import { UserImport } from './user-import.service.js';

@ApiTags('users')
@Controller('users/import')
export class UserImportController {
  constructor(private readonly users: UserImport) {}

  /** Invites the people in a CSV or XLSX file, matching them by e-mail address. */
  @Post()
  @Requires('users.manage')
  @ApiImport({
    defaultRole: { type: 'string', description: 'For new people whose row has no role.' },
  })
  async importUsers(
    @CurrentActor() actor: Actor,
    @Req() request: Request,
  ): Promise<UserImportResultDto> {
    return this.users.import(actor, await receiveImport(request, UserImportOptionsDto));
  }
}
