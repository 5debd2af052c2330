import { Global, Module } from '@nestjs/common';
import { AntivirusNotices } from './antivirus-notices.service.js';
import { DailyMail } from './daily-mail.service.js';
import { Enclosures } from './mail/enclosures.js';
import { FailedMail } from './mail/failed-mail.service.js';
import { MailDelivery } from './mail/mail-delivery.js';
import { MailPauses } from './mail/mail-pauses.service.js';
import { MailQueue } from './mail/mail-queue.service.js';
import { MailTransport } from './mail/mail-transport.js';
import { MailController } from './mail/mail.controller.js';
import { Outbox } from './mail/outbox.service.js';
import { NoticePreferences } from './notice-preferences.service.js';
import { NoticesController } from './notices.controller.js';
import { NoticesService } from './notices.service.js';
import { StoreNotices } from './store-notices.service.js';

@Global()
@Module({
  controllers: [NoticesController, MailController],
  providers: [
    NoticesService,
    Outbox,
    MailTransport,
    MailDelivery,
    MailPauses,
    MailQueue,
    FailedMail,
    Enclosures,
    StoreNotices,
    AntivirusNotices,
    NoticePreferences,
    DailyMail,
  ],
  exports: [NoticesService, Outbox, MailQueue, Enclosures, DailyMail],
})
export class NotificationsModule {}
