import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  CurrentActor,
  OpenInMaintenance,
  OwnAccount,
  Public,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { AdvanceClockDto, DemoAccountDto } from './demo.dto.js';
import { DemoService } from './demo.service.js';

@ApiTags('demo')
@Controller('demo')
export class DemoController {
  constructor(private readonly demo: DemoService) {}

  /** Lists the sample accounts. Only with --demo. */
  @Get('accounts')
  @Public()
  @OpenInMaintenance()
  listDemoAccounts(): Promise<DemoAccountDto[]> {
    return this.demo.accounts();
  }

  /** Moves the portal's clock forward. Only with --demo. */
  @Post('clock')
  @HttpCode(204)
  @OwnAccount()
  advanceClock(@CurrentActor() actor: Actor, @Body() { days }: AdvanceClockDto): Promise<void> {
    return this.demo.advanceClock(actor, days);
  }
}
