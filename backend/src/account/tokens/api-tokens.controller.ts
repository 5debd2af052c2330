import { Body, Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, OwnAccount } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type ApiTokenDto, CreateApiTokenDto, type IssuedApiTokenDto } from './api-token.dto.js';
import { ApiTokens } from './api-tokens.service.js';

@ApiTags('account')
@Controller('user/tokens')
export class ApiTokensController {
  constructor(private readonly tokens: ApiTokens) {}

  /** Lists the caller's API tokens, without their secrets. */
  @Get()
  @OwnAccount()
  listApiTokens(@CurrentActor() actor: Actor): Promise<ApiTokenDto[]> {
    return this.tokens.list(actor);
  }

  /** Makes an API token, and returns its secret this once. */
  @Post()
  @OwnAccount()
  createApiToken(
    @CurrentActor() actor: Actor,
    @Body() input: CreateApiTokenDto,
  ): Promise<IssuedApiTokenDto> {
    return this.tokens.create(actor, input);
  }

  /** Revokes one of the caller's API tokens. */
  @Delete(':id')
  @HttpCode(204)
  @OwnAccount()
  revokeApiToken(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<void> {
    return this.tokens.revoke(actor, id);
  }
}
