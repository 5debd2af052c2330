import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { lockCase } from '../model/proyectos/project-case.js';
import { Subsanacion } from '../model/subsanaciones/subsanacion.entity.js';
import {
  SUBSANACION_LIFECYCLE,
  type SubsanacionFacts,
  type SubsanacionStatus,
} from '../model/subsanaciones/subsanacion.lifecycle.js';
import {
  openSubsanaciones,
  visibleSubsanaciones,
} from '../model/subsanaciones/subsanacion.scope.js';
import type { Actor } from '../platform/access/actor.js';
import { DomainEvents } from '../platform/events/domain-events.js';
import { found } from '../platform/http/api-error.js';
import { ProjectStopped } from '../proyectos/project.events.js';
import { subsanacionFacts } from './subsanacion-facts.js';

export interface LockedRequest {
  /** With its items. */
  request: Subsanacion;
  facts: SubsanacionFacts;
}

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
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  onModuleInit(): void {
    this.events.on(ProjectStopped, async (tx, { actor, projectId, reason }) => {
      const request = (await openSubsanaciones(tx, [projectId])).get(projectId);
      if (!request) return;
      const facts = subsanacionFacts(actor, request, { parties: ['portal'], isOwn: false });
      await this.apply(tx, actor, { request, facts }, 'decaer', {
        columns: { closedAt: actor.at, closingReason: reason },
        note: reason,
      });
    });
  }

  /** The project's lock covers its requests. */
  async lock(tx: EntityManager, actor: Actor, id: number): Promise<LockedRequest> {
    const read = async (): Promise<Subsanacion> => {
      const query = visibleSubsanaciones(tx, actor).innerJoinAndSelect('request.items', 'item');
      return found(await query.andWhere('request.id = :id', { id }).getOne(), 'la subsanación');
    };
    const { facts } = await lockCase(tx, actor, (await read()).projectId);
    const request = await read();
    return { request, facts: subsanacionFacts(actor, request, facts) };
  }

  /** The only writer of a request's status. */
  async apply(
    tx: EntityManager,
    actor: Actor,
    { request: { id, projectId }, facts }: LockedRequest,
    event: 'responder' | 'verificar' | 'cancelar' | 'decaer',
    { outcome, columns, note }: Extras,
  ): Promise<void> {
    const status = SUBSANACION_LIFECYCLE.next(event, facts, outcome);
    await tx.update(Subsanacion, id, { ...columns, status });
    await this.audit.record(tx, actor, `subsanacion.${event}`, { subjectId: id, projectId, note });
  }
}
