import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AuditService } from '../../audit/audit.service.js';
import { loadCalendars } from '../../deadlines/calendars.js';
import type { DeadlineDto } from '../../deadlines/deadline.dto.js';
import { DeadlinesService } from '../../deadlines/deadlines.service.js';
import { endOfTerm } from '../../deadlines/terms.js';
import type { Convocatoria } from '../../model/convocatorias/convocatoria.entity.js';
import { chosenReasons } from '../../model/master-records/chosen-reasons.js';
import { isBlindTo } from '../../model/proyectos/blind-review.js';
import { lockCase, readCase } from '../../model/proyectos/project-case.js';
import { Project } from '../../model/proyectos/project.entity.js';
import { notOwn } from '../../model/proyectos/project.lifecycle.js';
import { unlessCorrectable } from '../../model/proyectos/project.rules.js';
import { authorIdsOf } from '../../model/proyectos/project.scope.js';
import {
  newDocumentsOf,
  type RequestedItem,
  Subsanacion,
  SubsanacionItem,
} from '../../model/subsanaciones/subsanacion.entity.js';
import { NoticesService } from '../../notifications/notices.service.js';
import { type Actor, isStaff } from '../../platform/access/actor.js';
import { Clock } from '../../platform/clock/clock.js';
import { endOfDay, spelledOut } from '../../platform/clock/days.js';
import { conflict, invalidFields } from '../../platform/http/api-error.js';
import { refuseWith } from '../../platform/lifecycle/lifecycle.js';
import { versionOf } from '../../proyectos/content/stored-content.js';
import { WorkingCopyService } from '../../proyectos/working-copy.service.js';
import { ownerNews } from '../subsanacion-news.js';
import type { NextRoundDto, RequestSubsanacionDto } from './request.dto.js';
import {
  leftOver,
  mergedItems,
  notAskedIn,
  resolvedItems,
  stillCorrectable,
} from './requested-items.js';

@Injectable()
export class RequestsService {
  constructor(
    private readonly database: DataSource,
    private readonly deadlines: DeadlinesService,
    private readonly workingCopy: WorkingCopyService,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** What a request made now would start from. */
  async nextRound(actor: Actor, projectId: number): Promise<NextRoundDto> {
    const db = this.database.manager;
    const { project, facts } = await readCase(db, actor, projectId);
    refuseWith(notOwn(facts));
    const last = await lastRequest(db, projectId);
    return {
      term: await this.termFrom(db, actor.at, project.convocatoria),
      round: (last?.round ?? 0) + 1,
      items: isBlindTo(actor, project) ? [] : await waitingItems(db, projectId),
    };
  }

  request(actor: Actor, { projectId, items }: RequestSubsanacionDto): Promise<number> {
    return this.database.transaction((tx) => this.issue(tx, actor, projectId, items));
  }

  async issue(
    tx: EntityManager,
    actor: Actor,
    projectId: number,
    items: readonly RequestedItem[],
  ): Promise<number> {
    const { project, facts } = await lockCase(tx, actor, projectId);
    refuseWith(unlessCorrectable(facts));
    const base = await versionOf(tx, project.versionInForceId);
    const requested = resolvedItems(base, items, isBlindTo(actor, project));
    const reasonIds = await reasonIdsOf(tx, items);
    const term = await this.termFrom(tx, actor.at, project.convocatoria);
    const last = await lastRequest(tx, projectId);

    const { id } = await tx.save(
      tx.create(Subsanacion, {
        projectId,
        kind: 'solicitud',
        status: 'pendiente',
        round: (last?.round ?? 0) + 1,
        requestedById: actor.userId,
        createdAt: actor.at,
        noticeDay: this.clock.dayOf(actor.at),
        workingDays: project.convocatoria.subsanacionDays,
        deadline: term.at,
        deadlineIsProvisional: term.provisional,
        baseVersionId: base.id,
        // An evaluador's request does not use up what waits for the coordinador.
        notedItems: last && !isStaff(actor) ? notAskedIn(items, leftOver(last)) : [],
      }),
    );
    await tx.insert(
      SubsanacionItem,
      requested.map((item) => ({ ...item, subsanacionId: id })),
    );
    await this.workingCopy.askForDocuments(tx, projectId, newDocumentsOf(requested));

    const note = requested.map(({ label, message }) => `${label}: ${message}`).join('\n');
    await this.audit.record(tx, actor, 'subsanacion.request', {
      subjectId: id,
      projectId,
      note,
      details: { reasonIds },
    });
    const body = `Tienes hasta el ${spelledOut(term.at, this.clock.zone)} para corregir:\n${note}`;
    await this.notices.notify(
      tx,
      actor.at,
      authorIdsOf(project),
      ownerNews(id, project, 'Tienes una subsanación pendiente', body),
    );
    return id;
  }

  /** While a request is open, further items wait on it. The project's authors do not see them. */
  noteForNextRound(
    actor: Actor,
    projectId: number,
    items: readonly RequestedItem[],
  ): Promise<void> {
    return this.database.transaction(async (tx) => {
      const { project, facts, openSubsanacion } = await lockCase(tx, actor, projectId);
      refuseWith(notOwn(facts));
      if (!openSubsanacion)
        throw conflict(
          'invalid_state',
          'El proyecto ya no tiene ninguna subsanación abierta: pídela ahora.',
        );
      const notedItems = mergedItems(openSubsanacion.notedItems, items);
      if (notedItems.length > 100 || notedItems.some(({ message }) => message.length > 4000))
        throw invalidFields({ items: 'Ya hay demasiado anotado para la siguiente ronda.' });
      resolvedItems(
        await versionOf(tx, project.versionInForceId),
        items,
        isBlindTo(actor, project),
      );
      const reasonIds = await reasonIdsOf(tx, items);
      await tx.update(Subsanacion, openSubsanacion.id, { notedItems });
      await this.audit.record(tx, actor, 'subsanacion.note', {
        subjectId: openSubsanacion.id,
        projectId,
        details: { reasonIds },
      });
    });
  }

  private async termFrom(db: EntityManager, now: Date, call: Convocatoria): Promise<DeadlineDto> {
    const calendar = (await loadCalendars(db))(call.calendarId);
    const { dueDate, provisional } = endOfTerm(
      this.clock.dayOf(now),
      { amount: call.subsanacionDays, unit: 'habiles' },
      calendar,
    );
    return this.deadlines.describe(endOfDay(dueDate, this.clock.zone), now, calendar, provisional);
  }
}

async function reasonIdsOf(tx: EntityManager, items: readonly RequestedItem[]): Promise<number[]> {
  const reasons = await chosenReasons(
    tx,
    'subsanacion',
    'items',
    items.flatMap(({ reasonId }) => reasonId ?? []),
  );
  return reasons.map(({ id }) => id);
}

/** What the project's last request has left for another round. */
export async function waitingItems(db: EntityManager, projectId: number): Promise<RequestedItem[]> {
  const last = await lastRequest(db, projectId);
  const left = last ? leftOver(last) : [];
  if (left.length === 0) return [];
  const { versionInForceId } = await db.findOneByOrFail(Project, { id: projectId });
  return stillCorrectable(await versionOf(db, versionInForceId), left);
}

/** With its items. */
export async function lastRequest(
  db: EntityManager,
  projectId: number,
): Promise<Subsanacion | null> {
  const request = await db.findOne(Subsanacion, { where: { projectId }, order: { id: 'DESC' } });
  if (request)
    request.items = await db.find(SubsanacionItem, {
      where: { subsanacionId: request.id },
      order: { id: 'ASC' },
    });
  return request;
}
