import { Module } from '@nestjs/common';
import { AnonymisationController } from './anonymisation.controller.js';
import { Anonymisation } from './anonymisation.service.js';

@Module({ controllers: [AnonymisationController], providers: [Anonymisation] })
export class AnonymisationModule {}
