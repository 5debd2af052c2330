import { Module } from '@nestjs/common';
import { MetricsController } from './metrics.controller.js';
import { PortalMetrics } from './portal-metrics.js';
import { ProcessMetrics } from './process-metrics.js';

@Module({ controllers: [MetricsController], providers: [PortalMetrics, ProcessMetrics] })
export class MetricsModule {}
