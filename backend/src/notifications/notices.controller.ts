import { Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BackgroundPoll, CurrentActor, OwnAccount } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { PageQueryDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { NoticePageDto, ReadNoticesQueryDto, UnreadDto } from './notice.dto.js';
import { NoticesService } from './notices.service.js';

@ApiTags('notices')
@Controller('notices')
export class NoticesController {
  constructor(private readonly notices: NoticesService) {}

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
