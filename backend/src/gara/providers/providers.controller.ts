import { Body, Controller, Get, HttpCode, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  Command,
  CurrentActor,
  OwnAccount,
  Read,
  Requires,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ProviderSettings } from './provider-settings.service.js';
import { ProviderStatus } from './provider-status.service.js';
import {
  AiSettingsChangesDto,
  type AiSettingsDto,
  type AiStatusDto,
  type ConnectionTestDto,
  ProviderChoiceDto,
} from './providers.dto.js';

@ApiTags('gara')
@Controller('gara')
export class ProvidersController {
  constructor(
    private readonly status: ProviderStatus,
    private readonly settings: ProviderSettings,
  ) {}

  /** Which provider would get the caller's questions, and what is left of their allowance. */
  @Get('status')
  @OwnAccount()
  getAiStatus(@CurrentActor() actor: Actor): Promise<AiStatusDto> {
    return this.status.of(actor);
  }

  /** Tries one of the caller's own keys. */
  @Post('connection-test')
  @HttpCode(200)
  @OwnAccount()
  testOwnKey(
    @CurrentActor() actor: Actor,
    @Body() { provider }: ProviderChoiceDto,
  ): Promise<ConnectionTestDto> {
    return this.status.test(actor, provider, 'own');
  }

  /** Reads the providers' settings and the daily allowance. */
  @Read('gara.manage', 'settings')
  getAiSettings(): Promise<AiSettingsDto> {
    return this.settings.get();
  }

  /** Changes some of the providers' settings, the network's keys or the allowance. */
  @Patch('settings')
  @Requires('gara.manage')
  updateAiSettings(
    @CurrentActor() actor: Actor,
    @Body() changes: AiSettingsChangesDto,
  ): Promise<AiSettingsDto> {
    return this.settings.update(actor, changes);
  }

  /** Tries one of the network's keys. */
  @Command('gara.manage', 'settings/connection-test')
  testNetworkKey(
    @CurrentActor() actor: Actor,
    @Body() { provider }: ProviderChoiceDto,
  ): Promise<ConnectionTestDto> {
    return this.status.test(actor, provider, 'network');
  }
}
