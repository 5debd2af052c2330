import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockCase } from '#model/proyectos/project-case';
import { Subsanacion, targetsOfItems } from '#model/subsanaciones/subsanacion.entity';
import {
  SUBSANACION_LIFECYCLE,
  type SubsanacionEvent,
  type SubsanacionFacts,
  type SubsanacionStatus,
} from '#model/subsanaciones/subsanacion.lifecycle';
import {
  openSubsanaciones,
  visibleSubsanaciones,
  withConvocatoriaTerms,
} from '#model/subsanaciones/subsanacion.scope';
import { FormalNotices } from '#official/notices/formal-notices.service';
import { NoticeOpenings } from '#official/notices/openings.service';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { found } from '#platform/http/api-error';
import { versionOf } from '#proyectos/content/stored-content';
import { ProjectStopped } from '#proyectos/project.events';
import { WorkingCopyService } from '#proyectos/working-copy.service';
import { subsanacionFacts } from './subsanacion-facts.js';
import { subsanacionTermKey } from './subsanacion-news.js';

export interface LockedSubsanacion {
  /** The subsanación comes with its items. */
  subsanacion: Subsanacion;
  facts: SubsanacionFacts;
}

type ClosingEvent = 'cancelar' | 'declarar_vencida' | 'decaer';

interface Extras {
  outcome?: SubsanacionStatus;
  columns?: Partial<
    Pick<Subsanacion, 'answerVersionId' | 'respondedAt' | 'closedAt' | 'closingReason'>
  >;
  note?: string;
}

@Injectable()
export class SubsanacionTransitions implements OnModuleInit {
  constructor(
    private readonly workingCopy: WorkingCopyService,
    private readonly openings: NoticeOpenings,
    private readonly formal: FormalNotices,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  onModuleInit(): void {
    this.events.on(ProjectStopped, (tx, { actor, projectId, reason }) =>
      this.dropOpen(tx, actor, projectId, reason),
    );
  }

  /** Ends the project's open subsanación, if it has one. The caller holds the project's lock. */
  async dropOpen(
    tx: EntityManager,
    actor: Actor,
    projectId: number,
    reason: string,
  ): Promise<void> {
    const subsanacion = (await openSubsanaciones(tx, [projectId])).get(projectId);
    if (!subsanacion) return;
    const facts = subsanacionFacts(actor, subsanacion, { parties: ['portal'], isOwn: false });
    await this.close(tx, actor, { subsanacion, facts }, 'decaer', reason);
  }

  /** The project's lock covers its subsanaciones. */
  async lock(tx: EntityManager, actor: Actor, id: number): Promise<LockedSubsanacion> {
    const read = async (): Promise<Subsanacion> => {
      const query = withConvocatoriaTerms(visibleSubsanaciones(tx, actor))
        .innerJoinAndSelect('subsanacion.items', 'item')
        .orderBy('item.id');
      return found(await query.andWhere('subsanacion.id = :id', { id }).getOne(), 'la subsanación');
    };
    const { facts } = await lockCase(tx, actor, (await read()).projectId);
    const subsanacion = await read();
    return { subsanacion, facts: subsanacionFacts(actor, subsanacion, facts) };
  }

  /** Ends it with no verdict. The new documents that it asked for are no longer required. */
  async close(
    tx: EntityManager,
    actor: Actor,
    locked: LockedSubsanacion,
    event: ClosingEvent,
    closingReason: string,
  ): Promise<void> {
    await this.apply(tx, actor, locked, event, {
      columns: { closedAt: actor.at, closingReason },
      note: closingReason,
    });
    const { id, projectId, status, items, baseVersionId } = locked.subsanacion;
    if (event !== 'declarar_vencida' && status === 'pendiente')
      await this.formal.revoke(tx, actor.at, projectId, subsanacionTermKey(id));
    const documents = targetsOfItems(items.filter(({ isNewDocument }) => isNewDocument));
    if (documents.length > 0)
      await this.workingCopy.revert(tx, await versionOf(tx, baseVersionId), documents);
  }

  /** The only writer of a subsanación's status. */
  async apply(
    tx: EntityManager,
    actor: Actor,
    { subsanacion: { id, projectId }, facts }: LockedSubsanacion,
    event: SubsanacionEvent,
    { outcome, columns, note }: Extras,
  ): Promise<void> {
    const status = SUBSANACION_LIFECYCLE.next(event, facts, outcome);
    if (event === 'responder')
      await this.openings.actedOn(tx, actor, projectId, subsanacionTermKey(id));
    await tx.update(Subsanacion, id, { ...columns, status });
    await this.audit.record(tx, actor, `subsanacion.${event}`, { subjectId: id, projectId, note });
  }
}
