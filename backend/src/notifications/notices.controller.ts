import { Body, Controller, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BackgroundPoll, CurrentActor, OwnAccount } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { PageQueryDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { NoticePreferences } from './notice-preferences.service.js';
import {
  NoticePageDto,
  NoticePreferenceChangesDto,
  NoticePreferencesDto,
  ReadNoticesQueryDto,
  UnreadDto,
} from './notice.dto.js';
import { NoticesService } from './notices.service.js';

@ApiTags('notices')
@Controller('notices')
export class NoticesController {
  constructor(
    private readonly notices: NoticesService,
    private readonly preferences: NoticePreferences,
  ) {}

  /** What the caller wants to be told, and when by mail. */
  @Get('preferences')
  @OwnAccount()
  getNoticePreferences(@CurrentActor() actor: Actor): Promise<NoticePreferencesDto> {
    return this.preferences.of(actor);
  }

  /** Changes the preferences that it names. */
  @Patch('preferences')
  @OwnAccount()
  async changeNoticePreferences(
    @CurrentActor() actor: Actor,
    @Body() changes: NoticePreferenceChangesDto,
  ): Promise<NoticePreferencesDto> {
    await this.preferences.change(actor, changes);
    return this.preferences.of(actor);
  }

  /** Lists the caller's notices, newest first. */
  @Get()
  @OwnAccount()
  listNotices(@CurrentActor() actor: Actor, @Query() page: PageQueryDto): Promise<NoticePageDto> {
    return this.notices.list(actor, page);
  }

  /** Counts the caller's unread notices. */
  @Get('unread')
  @OwnAccount()
  @BackgroundPoll()
  countUnreadNotices(@CurrentActor() actor: Actor): Promise<UnreadDto> {
    return this.notices.unread(actor);
  }

  /** Marks all of the caller's notices as read. */
  @Post('read')
  @HttpCode(200)
  @OwnAccount()
  readAllNotices(
    @CurrentActor() actor: Actor,
    @Query() { upTo }: ReadNoticesQueryDto,
  ): Promise<UnreadDto> {
    return this.notices.markRead(actor, { upTo });
  }

  /** Marks a notice as read. */
  @Post(':id/read')
  @HttpCode(200)
  @OwnAccount()
  readNotice(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<UnreadDto> {
    return this.notices.markRead(actor, { id });
  }
}
