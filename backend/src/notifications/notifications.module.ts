import { Global, Module } from '@nestjs/common';
import { MailDelivery } from './mail/mail-delivery.js';
import { MailQueue } from './mail/mail-queue.service.js';
import { MailTransport } from './mail/mail-transport.js';
import { MailController } from './mail/mail.controller.js';
import { Outbox } from './mail/outbox.service.js';
import { NoticesController } from './notices.controller.js';
import { NoticesService } from './notices.service.js';
import { StoreNotices } from './store-notices.service.js';

@Global()
@Module({
  controllers: [NoticesController, MailController],
  providers: [NoticesService, Outbox, MailTransport, MailDelivery, MailQueue, StoreNotices],
  exports: [NoticesService, Outbox, MailQueue],
})
export class NotificationsModule {}
