import { Body, Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BackgroundPoll, Command, CurrentActor, Read } from '#platform/access/access.decorators';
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
  @Read('settings.read', 'state')
  @BackgroundPoll()
  getMailState(@CurrentActor() actor: Actor): Promise<MailStateDto> {
    return this.queue.state(actor);
  }

  /** Sends a test mail to the caller. */
  @Command('settings.read', 'test')
  sendTestMail(@CurrentActor() actor: Actor): Promise<TestMailDto> {
    return this.queue.sendTest(actor);
  }

  /** Lists the mail that has been queued, newest first. */
  @Read('settings.manage')
  listMail(@CurrentActor() actor: Actor, @Query() filters: MailQueryDto): Promise<MailPageDto> {
    return this.queue.list(actor, filters);
  }

  /** Reads a waiting mail, when the portal has no SMTP server. It is audited. */
  @Command('settings.manage', ':id/read')
  readMail(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<MailTextDto> {
    return this.queue.read(actor, id);
  }

  /** Sends or drops the mail that a restore has held back. */
  @Command('settings.manage', 'held')
  settleHeldMail(
    @CurrentActor() actor: Actor,
    @Body() { send }: HeldMailChoiceDto,
  ): Promise<MailStateDto> {
    return this.queue.settleHeld(actor, send);
  }

  /** Retries now the mail that is waiting after a failure. */
  @Command('settings.manage', 'retry')
  retryMail(@CurrentActor() actor: Actor): Promise<MailStateDto> {
    return this.queue.retry(actor);
  }

  /** Queues again all the failed mail that can still be sent. */
  @Command('settings.manage', 'requeue')
  async requeueFailedMail(
    @CurrentActor() actor: Actor,
    @SeenStamp() seen: Seen,
  ): Promise<MailStateDto> {
    await this.failed.requeueAll(actor, seen);
    return this.queue.state(actor);
  }

  /** Queues a failed mail again, to its reader's present address. */
  @Command('settings.manage', ':id/requeue')
  async requeueMail(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<MailStateDto> {
    await this.failed.requeueOne(actor, id);
    return this.queue.state(actor);
  }
}
