import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { usesOf } from '#files/verification/file-uses';
import { FileScan } from '#model/files/file-scan.entity';
import { StoredFile } from '#model/files/stored-file.entity';
import { asPerson, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { conflict, found, notFound } from '#platform/http/api-error';
import type { AntivirusDto, WithheldFileDto } from './antivirus.dto.js';
import { faultOf } from './clamd.js';

const LISTED = 100;

/** What staff see of the antivirus. */
@Injectable()
export class Antivirus {
  constructor(
    private readonly db: EntityManager,
    private readonly config: Config,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async state(): Promise<AntivirusDto> {
    const { db } = this;
    const { clamd } = this.config;
    const [scans, withheldCount] = await db.findAndCount(FileScan, {
      where: { status: In(clamd ? ['infected', 'unscannable'] : ['infected']) },
      order: { id: 'DESC' },
      take: LISTED,
    });
    const withheld: WithheldFileDto[] = [];
    for (const scan of scans) withheld.push(...(await this.describe(scan)));
    const fault = clamd ? await faultOf(clamd) : null;
    return {
      ...{ withheld, withheldCount, fault, enabled: clamd !== undefined },
      answers: clamd !== undefined && fault === null,
      waiting: clamd ? await db.countBy(FileScan, { status: 'pending' }) : 0,
    };
  }

  /** For after clamd's limits have been raised, or a wrong signature has been withdrawn. */
  async scanAgain(actor: Actor, id: number): Promise<AntivirusDto> {
    if (!this.config.clamd) throw notFound('ningún antivirus: se indica en CLAMD_URL');
    await this.db.transaction(async (tx) => {
      const lock = { mode: 'pessimistic_write' } as const;
      const { status } = found(await tx.findOne(FileScan, { where: { id }, lock }), 'el archivo');
      if (status === 'clean' || status === 'pending')
        throw conflict('invalid_state', 'Ese archivo ya está analizado de nuevo, o en la cola.');
      const since = this.clock.wallNow();
      await tx.update(FileScan, id, { status: 'pending', detail: null, attempts: 0, since });
      await this.audit.record(tx, actor, 'files.rescan', { subjectId: id });
    });
    return this.state();
  }

  /** A file that has been deleted meanwhile gives no row. */
  private async describe({ id, status, detail }: FileScan): Promise<WithheldFileDto[]> {
    const file = await this.db.findOneBy(StoredFile, { id });
    if (!file) return [];
    const { name, project } = await usesOf(this.db, file);
    const uploader = await this.db.findOneByOrFail(User, { id: file.uploadedById });
    const upload = { uploadedBy: asPerson(uploader), uploadedAt: file.uploadedAt };
    return [{ id, status, detail, name, project: name === null ? null : project, ...upload }];
  }
}
