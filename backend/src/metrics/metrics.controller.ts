import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Registry } from 'prom-client';
import { BackgroundPoll, Read } from '#platform/access/access.decorators';
import { TextReply } from '#platform/http/output.decorators';
import { PortalMetrics } from './portal-metrics.js';
import { ProcessMetrics } from './process-metrics.js';

@ApiTags('portal')
@Controller('metrics')
export class MetricsController {
  constructor(
    private readonly portal: PortalMetrics,
    private readonly processes: ProcessMetrics,
  ) {}

  /** The portal's figures and those of each of its workers, in Prometheus's text format. */
  @Read('settings.manage')
  @BackgroundPoll()
  @TextReply('text/plain')
  async getMetrics(): Promise<string> {
    const registries = await Promise.all([this.portal.read(), this.processes.ofEveryWorker()]);
    return Registry.merge(registries).metrics();
  }
}
