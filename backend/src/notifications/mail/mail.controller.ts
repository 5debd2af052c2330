import { Body, Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BackgroundPoll, CurrentActor, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { FailedMail } from './failed-mail.service.js';
import { MailQueue } from './mail-queue.service.js';
import {
  HeldMailChoiceDto,
  MailPageDto,
  MailQueryDto,
  MailStateDto,
  MailTextDto,
  TestMailDto,
} from './mail.dto.js';

@ApiTags('mail')
@Controller('mail')
export class MailController {
  constructor(
    private readonly queue: MailQueue,
    private readonly failed: FailedMail,
  ) {}

  /** Says whether mail is going out. */
  @Get('state')
  @Requires('settings.read')
  @BackgroundPoll()
  getMailState(@CurrentActor() actor: Actor): Promise<MailStateDto> {
    return this.queue.state(actor);
  }

  /** Sends a test mail to the caller. */
  @Post('test')
  @HttpCode(200)
  @Requires('settings.read')
  sendTestMail(@CurrentActor() actor: Actor): Promise<TestMailDto> {
    return this.queue.sendTest(actor);
  }

  /** Lists the mail that has been queued, newest first. */
  @Get()
  @Requires('settings.manage')
  listMail(@CurrentActor() actor: Actor, @Query() filters: MailQueryDto): Promise<MailPageDto> {
    return this.queue.list(actor, filters);
  }

  /** Reads a waiting mail, when the portal has no SMTP server. It is audited. */
  @Post(':id/read')
  @HttpCode(200)
  @Requires('settings.manage')
  readMail(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<MailTextDto> {
    return this.queue.read(actor, id);
  }

  /** Sends or drops the mail that a restore has held back. */
  @Post('held')
  @HttpCode(200)
  @Requires('settings.manage')
  settleHeldMail(
    @CurrentActor() actor: Actor,
    @Body() { send }: HeldMailChoiceDto,
  ): Promise<MailStateDto> {
    return this.queue.settleHeld(actor, send);
  }

  /** Retries now the mail that is waiting after a failure. */
  @Post('retry')
  @HttpCode(200)
  @Requires('settings.manage')
  retryMail(@CurrentActor() actor: Actor): Promise<MailStateDto> {
    return this.queue.retry(actor);
  }

  /** Queues again all the failed mail that can still be sent. */
  @Post('requeue')
  @HttpCode(200)
  @Requires('settings.manage')
  async requeueFailedMail(
    @CurrentActor() actor: Actor,
    @SeenStamp() seen: Seen,
  ): Promise<MailStateDto> {
    await this.failed.requeueAll(actor, seen);
    return this.queue.state(actor);
  }

  /** Queues a failed mail again, to its reader's present address. */
  @Post(':id/requeue')
  @HttpCode(200)
  @Requires('settings.manage')
  async requeueMail(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<MailStateDto> {
    await this.failed.requeueOne(actor, id);
    return this.queue.state(actor);
  }
}
