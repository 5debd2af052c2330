import { Controller, Get, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '#platform/access/access.decorators';
import { TextReply } from '#platform/http/output.decorators';
import { PUBLIC_PATHS, ROBOTS_PATH } from '#platform/public-paths';
import { PublicReads } from '#public/public-reads.guard';
import { PublicFeeds } from './public-feeds.service.js';

@ApiTags('public-pages')
@Controller()
@UseGuards(PublicReads)
export class FeedsController {
  constructor(private readonly feeds: PublicFeeds) {}

  /** The opening and the last day of each public call. */
  @Get(PUBLIC_PATHS.calendar)
  @Public()
  @TextReply('text/calendar')
  getPublicCalendar(): Promise<string> {
    return this.feeds.calendar();
  }

  /** The public calls, as an Atom feed. */
  @Get(PUBLIC_PATHS.atom)
  @Public()
  @TextReply('application/atom+xml')
  getPublicAtom(): Promise<string> {
    return this.feeds.atom();
  }

  /** The public calls and cards, for search engines. */
  @Get(PUBLIC_PATHS.sitemap)
  @Public()
  @TextReply('application/xml')
  getSitemap(): Promise<string> {
    return this.feeds.sitemap();
  }

  /** Sends search engines to the public side, and keeps them from the rest. */
  @Get(ROBOTS_PATH)
  @Public()
  @TextReply('text/plain')
  getRobots(): string {
    return this.feeds.robots();
  }
}
