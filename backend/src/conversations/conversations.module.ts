import { Module } from '@nestjs/common';
import { FilesModule } from '#files/files.module';
import { ReportsModule } from '#reports/reports.module';
import { CircularsController } from './circulars/circulars.controller.js';
import { Circulars } from './circulars/circulars.service.js';
import { ConversationExpediente } from './expediente.js';
import { QuestionsController } from './questions/questions.controller.js';
import { Questions } from './questions/questions.service.js';
import { MessageFiles } from './thread/message-files.service.js';
import { MessagesController } from './thread/messages.controller.js';
import { Threads } from './thread/thread.service.js';

@Module({
  imports: [FilesModule, ReportsModule],
  controllers: [MessagesController, CircularsController, QuestionsController],
  providers: [Threads, MessageFiles, Circulars, Questions, ConversationExpediente],
  exports: [Threads, Circulars, Questions],
})
export class ConversationsModule {}
