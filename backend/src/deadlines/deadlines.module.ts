import { Module } from '@nestjs/common';
import { DeadlinesController } from './deadlines.controller.js';
import { DeadlinesService } from './deadlines.service.js';
import { DeadlineJob } from './reminders/deadline-job.js';
import { TermMover } from './term-mover.service.js';

@Module({
  controllers: [DeadlinesController],
  providers: [DeadlinesService, DeadlineJob, TermMover],
  exports: [DeadlinesService, DeadlineJob, TermMover],
})
export class DeadlinesModule {}
