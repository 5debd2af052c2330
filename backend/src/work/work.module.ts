import { Global, Module } from '@nestjs/common';
import { DeadlinesModule } from '#deadlines/deadlines.module';
import { DeadlineJob } from './deadline-job.js';
import { ProjectTerms } from './project-terms.service.js';
import { TermMover } from './term-mover.service.js';

const services = [DeadlineJob, TermMover, ProjectTerms];

@Global()
@Module({ imports: [DeadlinesModule], providers: services, exports: services })
export class WorkModule {}
