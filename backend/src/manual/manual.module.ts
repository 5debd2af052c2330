import { Module } from '@nestjs/common';
import { ManualController } from './manual.controller.js';
import { ManualService } from './manual.service.js';

@Module({ controllers: [ManualController], providers: [ManualService], exports: [ManualService] })
export class ManualModule {}
