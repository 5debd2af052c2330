import { Global, Module } from '@nestjs/common';
import { DeadlinesService } from '#deadlines/deadlines.service';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { Steps } from '#work/step';
import { ExportColumnsController } from './export-columns.controller.js';
import { ProgressController } from './progress.controller.js';
import { ProgressService } from './progress.service.js';
import { STEPS } from './steps.js';
import { TasksController } from './tasks.controller.js';
import { TasksService } from './tasks.service.js';

@Global()
@Module({
  imports: STEPS.map((step) => step.module),
  controllers: [TasksController, ProgressController, ExportColumnsController],
  providers: [
    TasksService,
    ProgressService,
    {
      provide: Steps,
      inject: [DeadlinesService, Clock, Config],
      useFactory: (deadlines: DeadlinesService, clock: Clock, config: Config) =>
        new Steps(STEPS, deadlines, clock, config),
    },
  ],
  exports: [Steps, TasksService],
})
export class ProcedureModule {}
