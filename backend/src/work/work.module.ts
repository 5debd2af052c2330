import { Global, Module } from '@nestjs/common';
import { DeadlineJob } from './deadline-job.js';
import { ProjectTerms } from './project-terms.service.js';
import { TermMover } from './term-mover.service.js';

const services = [DeadlineJob, TermMover, ProjectTerms];

@Global()
@Module({ providers: services, exports: services })
export class WorkModule {}
