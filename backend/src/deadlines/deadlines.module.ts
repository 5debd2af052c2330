import { Module } from '@nestjs/common';
import { DeadlinesController } from './deadlines.controller.js';
import { DeadlinesService } from './deadlines.service.js';
import { DeadlineJob } from './reminders/deadline-job.js';

@Module({
  controllers: [DeadlinesController],
  providers: [DeadlinesService, DeadlineJob],
  exports: [DeadlinesService, DeadlineJob],
})
export class DeadlinesModule {}
