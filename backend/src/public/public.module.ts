import { Module } from '@nestjs/common';
import { FilesModule } from '#files/files.module';
import { UsersModule } from '#users/users.module';
import { Calendars } from './feeds/calendars.service.js';
import { FeedsController } from './feeds/feeds.controller.js';
import { OwnCalendarController } from './feeds/own-calendar.controller.js';
import { OwnCalendars } from './feeds/own-calendar.service.js';
import { PublicFeeds } from './feeds/public-feeds.service.js';
import { AssetsController } from './pages/assets.controller.js';
import { PageRenderer } from './pages/page-renderer.service.js';
import { PagesController } from './pages/pages.controller.js';
import { PublicBank } from './public-bank.service.js';
import { PublicConvocatorias } from './public-convocatorias.service.js';
import { PublicController } from './public.controller.js';

@Module({
  imports: [FilesModule, UsersModule],
  controllers: [
    PublicController,
    FeedsController,
    OwnCalendarController,
    PagesController,
    AssetsController,
  ],
  providers: [PublicConvocatorias, PublicBank, PublicFeeds, Calendars, OwnCalendars, PageRenderer],
  exports: [PublicBank],
})
export class PublicModule {}
