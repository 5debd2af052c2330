import { Body, Controller, Delete, HttpCode, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { SearchQueryDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { CodePageDto, CreateCodeDto, IssuedCodeDto } from './registration-code.dto.js';
import { RegistrationCodes } from './registration-codes.service.js';

@ApiTags('users')
@Controller('registration-codes')
export class RegistrationCodesController {
  constructor(private readonly codes: RegistrationCodes) {}

  /** Lists the codes for the roles that the caller manages. */
  @Read('users.manage')
  listCodes(@CurrentActor() actor: Actor, @Query() filters: SearchQueryDto): Promise<CodePageDto> {
    return this.codes.list(actor, filters);
  }

  /** Creates a code with which people register themselves. */
  @Post()
  @Requires('users.manage')
  createCode(@CurrentActor() actor: Actor, @Body() terms: CreateCodeDto): Promise<IssuedCodeDto> {
    return this.codes.create(actor, terms);
  }

  /** Revokes a code. The accounts made with it stay. */
  @Delete(':id')
  @HttpCode(204)
  @Requires('users.manage')
  revokeCode(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<void> {
    return this.codes.revoke(actor, id);
  }
}
