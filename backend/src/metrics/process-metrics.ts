import cluster from 'node:cluster';
import { Injectable } from '@nestjs/common';
import type { Request, RequestHandler } from 'express';
import { AggregatorRegistry, collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import { Siblings } from '#platform/processes/siblings';

const SECONDS = [0.01, 0.05, 0.1, 0.25, 1, 5, 30];

/** A route's pattern, never its address, which could hold an id or a link's secret. */
function routeOf(request: Request): string {
  const { path } = (request.route ?? {}) as { path?: string | RegExp };
  return typeof path === 'string' && !path.includes('*') ? path : 'other';
}

/** What each process measures of itself. */
@Injectable()
export class ProcessMetrics {
  private readonly registry = new Registry();
  private readonly requests = new Histogram({
    name: 'redfp_http_request_duration_seconds',
    help: 'How long requests took to answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  constructor(private readonly siblings: Siblings) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 50 });
    siblings.follow('metrics', () => this.own());
  }

  readonly middleware: RequestHandler = (request, response, next) => {
    const stop = this.requests.startTimer();
    response.once('finish', () =>
      stop({ method: request.method, route: routeOf(request), status: response.statusCode }),
    );
    next();
  };

  async ofEveryWorker(): Promise<Registry> {
    const [own, others] = await Promise.all([this.own(), this.siblings.announce('metrics')]);
    return AggregatorRegistry.aggregate([own, ...(others as object[])]);
  }

  /** Each worker keeps its own series: a sum would fall when one was replaced, and read as a burst. */
  private async own(): Promise<object> {
    const worker = cluster.worker?.id ?? 0;
    return (await this.registry.getMetricsAsJSON()).map((metric) => ({
      ...{ ...metric, aggregator: 'first' },
      values: metric.values.map((value) => ({ ...value, labels: { ...value.labels, worker } })),
    }));
  }
}
