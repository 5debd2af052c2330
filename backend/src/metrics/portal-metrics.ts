import { Injectable } from '@nestjs/common';
import { Gauge, Registry } from 'prom-client';
import { EntityManager } from 'typeorm';
import { backupState } from '#administration/backups/backup-state';
import { FileScan } from '#model/files/file-scan.entity';
import { Mail } from '#model/notifications/mail.entity';
import { Project } from '#model/proyectos/project.entity';
import { PROJECT_STATUSES } from '#model/proyectos/project.lifecycle';
import { openSignIns } from '#model/users/sign-in.scope';
import { WebhookDelivery } from '#model/webhooks/webhook.entity';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { DeadlineJob } from '#work/deadline-job';

const inSeconds = (instant: Date | undefined): number => (instant?.getTime() ?? 0) / 1000;

/** What is stored, and so is the same on every replica. It is read afresh for each request. */
@Injectable()
export class PortalMetrics {
  constructor(
    private readonly db: EntityManager,
    private readonly job: DeadlineJob,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  async read(): Promise<Registry> {
    const { db } = this;
    const registry = new Registry();
    const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
      new Gauge({ name: `redfp_${name}`, help, labelNames, registers: [registry] });

    const projects = gauge('projects', 'Projects in each status.', 'status');
    for (const status of PROJECT_STATUSES) projects.set({ status }, 0);
    const counts = db.createQueryBuilder(Project, 'project').groupBy('project.status');
    counts.select('project.status', 'status').addSelect('count(*)::integer', 'count');
    for (const { status, count } of await counts.getRawMany<{ status: string; count: number }>())
      projects.set({ status }, count);
    gauge('sessions', 'Open sessions.').set(await openSignIns(db, this.clock.wallNow()).getCount());

    const waiting = gauge('queue_waiting', 'What waits in each queue.', 'queue');
    waiting.set({ queue: 'mail' }, await db.countBy(Mail, { status: 'queued' }));
    waiting.set({ queue: 'antivirus' }, await db.countBy(FileScan, { status: 'pending' }));
    waiting.set({ queue: 'webhooks' }, await db.countBy(WebhookDelivery, { status: 'queued' }));
    const failed = gauge('queue_failed', 'What each queue has given up on.', 'queue');
    failed.set({ queue: 'mail' }, await db.countBy(Mail, { status: 'failed' }));
    failed.set({ queue: 'antivirus' }, await db.countBy(FileScan, { status: 'unscannable' }));
    const lost = { status: 'failed', isTest: false } as const;
    failed.set({ queue: 'webhooks' }, await db.countBy(WebhookDelivery, lost));

    const run = await this.job.lastRun();
    gauge('deadline_job_timestamp_seconds', 'When deadlines were last checked.').set(
      inSeconds(run?.ranAt),
    );
    gauge('deadline_job_failed', 'Whether that check failed.').set(Number(run?.failed ?? false));
    const { folder } = this.config.backups;
    if (folder)
      gauge('backup_timestamp_seconds', 'When the last good daily backup was made.').set(
        inSeconds((await backupState(db, folder)).lastGood?.madeAt),
      );
    return registry;
  }
}
