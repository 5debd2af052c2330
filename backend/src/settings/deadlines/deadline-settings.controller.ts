import { Body, Controller, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { DeadlineJob } from '#work/deadline-job';
import {
  type DeadlineJobDto,
  GeneralExtensionDto,
  type MovedTermsDto,
  ReminderSettingsDto,
} from './deadline-settings.dto.js';
import { DeadlineSettings } from './deadline-settings.service.js';

@ApiTags('deadlines')
@Controller('deadlines')
export class DeadlineSettingsController {
  constructor(
    private readonly deadlines: DeadlineSettings,
    private readonly job: DeadlineJob,
  ) {}

  /** Reads when reminders go, and the deadline job's last run. */
  @Read('reminders.manage', 'job')
  getDeadlineJob(): Promise<DeadlineJobDto> {
    return this.deadlines.state();
  }

  /** Changes when reminders and the digest go. */
  @Put('job')
  @Requires('reminders.manage')
  async updateReminders(
    @CurrentActor() actor: Actor,
    @Body() input: ReminderSettingsDto,
    @SeenStamp() seen: Seen,
  ): Promise<DeadlineJobDto> {
    await this.deadlines.update(actor, input, seen);
    return this.deadlines.state();
  }

  /** Runs the deadline job now. It repeats nothing that has been sent. */
  @Command('reminders.manage', 'job/run')
  async runDeadlineJob(): Promise<DeadlineJobDto> {
    await this.job.runNow();
    return this.deadlines.state();
  }

  /** After an outage, extends every running term and publishes a notice. */
  @Command('settings.manage', 'general-extension')
  extendAllTerms(
    @CurrentActor() actor: Actor,
    @Body() input: GeneralExtensionDto,
    @SeenStamp() seen: Seen,
  ): Promise<MovedTermsDto> {
    return this.deadlines.extendAll(actor, input, seen);
  }
}
