import { Global, Module } from '@nestjs/common';
import { DeadlinesModule } from '#deadlines/deadlines.module';
import { DeadlinesService } from '#deadlines/deadlines.service';
import { Clock } from '#platform/clock/clock';
import { Steps } from '#work/step';
import { ProcedureController } from './procedure.controller.js';
import { STEPS } from './steps.js';
import { TasksService } from './tasks.service.js';

@Global()
@Module({
  imports: [DeadlinesModule, ...STEPS.map((step) => step.module)],
  controllers: [ProcedureController],
  providers: [
    TasksService,
    {
      provide: Steps,
      inject: [DeadlinesService, Clock],
      useFactory: (deadlines: DeadlinesService, clock: Clock) => new Steps(STEPS, deadlines, clock),
    },
  ],
  exports: [Steps, TasksService],
})
export class ProcedureModule {}
