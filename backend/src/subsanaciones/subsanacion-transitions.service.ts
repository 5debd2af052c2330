import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockCase } from '#model/proyectos/project-case';
import { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import {
  SUBSANACION_LIFECYCLE,
  type SubsanacionEvent,
  type SubsanacionFacts,
  type SubsanacionStatus,
} from '#model/subsanaciones/subsanacion.lifecycle';
import {
  openSubsanaciones,
  visibleSubsanaciones,
  withCallTerms,
} from '#model/subsanaciones/subsanacion.scope';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { found } from '#platform/http/api-error';
import { versionOf } from '#proyectos/content/stored-content';
import { ProjectStopped } from '#proyectos/project.events';
import { WorkingCopyService } from '#proyectos/working-copy.service';
import { subsanacionFacts } from './subsanacion-facts.js';

export interface LockedRequest {
  /** With its items. */
  request: Subsanacion;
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
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  onModuleInit(): void {
    this.events.on(ProjectStopped, (tx, { actor, projectId, reason }) =>
      this.dropOpen(tx, actor, projectId, reason),
    );
  }

  /** Ends the project's open request, if it has one. The caller holds the project's lock. */
  async dropOpen(
    tx: EntityManager,
    actor: Actor,
    projectId: number,
    reason: string,
  ): Promise<void> {
    const request = (await openSubsanaciones(tx, [projectId])).get(projectId);
    if (!request) return;
    const facts = subsanacionFacts(actor, request, { parties: ['portal'], isOwn: false });
    await this.close(tx, actor, { request, facts }, 'decaer', reason);
  }

  /** The project's lock covers its requests. */
  async lock(tx: EntityManager, actor: Actor, id: number): Promise<LockedRequest> {
    const read = async (): Promise<Subsanacion> => {
      const query = withCallTerms(visibleSubsanaciones(tx, actor))
        .innerJoinAndSelect('request.items', 'item')
        .orderBy('item.id');
      return found(await query.andWhere('request.id = :id', { id }).getOne(), 'la subsanación');
    };
    const { facts } = await lockCase(tx, actor, (await read()).projectId);
    const request = await read();
    return { request, facts: subsanacionFacts(actor, request, facts) };
  }

  /** Ends it with no verdict. The new documents that it asked for are no longer required. */
  async close(
    tx: EntityManager,
    actor: Actor,
    locked: LockedRequest,
    event: ClosingEvent,
    closingReason: string,
  ): Promise<void> {
    await this.apply(tx, actor, locked, event, {
      columns: { closedAt: actor.at, closingReason },
      note: closingReason,
    });
    const { items, baseVersionId } = locked.request;
    const documents = items
      .filter(({ isNewDocument }) => isNewDocument)
      .map(({ target }) => target);
    if (documents.length > 0)
      await this.workingCopy.revert(tx, await versionOf(tx, baseVersionId), documents);
  }

  /** The only writer of a request's status. */
  async apply(
    tx: EntityManager,
    actor: Actor,
    { request: { id, projectId }, facts }: LockedRequest,
    event: SubsanacionEvent,
    { outcome, columns, note }: Extras,
  ): Promise<void> {
    const status = SUBSANACION_LIFECYCLE.next(event, facts, outcome);
    await tx.update(Subsanacion, id, { ...columns, status });
    await this.audit.record(tx, actor, `subsanacion.${event}`, { subjectId: id, projectId, note });
  }
}
