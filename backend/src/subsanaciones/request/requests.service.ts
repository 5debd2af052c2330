import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import type { NotifiedTerm } from '#deadlines/notified-term';
import { termToldInWords } from '#deadlines/term-words';
import { EndorsementAsking } from '#endorsements/asking.service';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { askableEndorsements, isEndorsementTarget } from '#model/endorsements/endorsement.scope';
import { chosenReasons } from '#model/master-records/chosen-reasons';
import { isBlindTo } from '#model/proyectos/blind-review';
import type { BudgetLine } from '#model/proyectos/content';
import { lockCase, onCase, readCase } from '#model/proyectos/project-case';
import { requireProjectSeen } from '#model/proyectos/project-stamp';
import type { Project } from '#model/proyectos/project.entity';
import { notOwn } from '#model/proyectos/project.lifecycle';
import { unlessCorrectable } from '#model/proyectos/project.rules';
import { budgetTargetsOf, type Target } from '#model/proyectos/targets';
import {
  hasTrait,
  SUBSANACION_RULES,
  type SubsanacionKind,
} from '#model/subsanaciones/subsanacion-kinds';
import {
  newDocumentsOf,
  type RequestedItem,
  Subsanacion,
  SubsanacionItem,
} from '#model/subsanaciones/subsanacion.entity';
import { FormalNotices } from '#official/notices/formal-notices.service';
import { TemplatePreviews } from '#official/templates/previews.service';
import { type Actor, isStaff } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { conflict, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import type { Seen } from '#platform/saves/seen';
import { formatEuros } from '#platform/text/spanish';
import { formAfter } from '#proyectos/content/current-caps';
import { versionOf } from '#proyectos/content/stored-content';
import { WorkingCopyService } from '#proyectos/working-copy.service';
import { ownerNews, subsanacionTermKey } from '#subsanaciones/subsanacion-news';
import { ProjectTerms } from '#work/project-terms.service';
import { lastSubsanacion, waitingItems } from './last-subsanacion.js';
import type { NextRoundDto, RequestSubsanacionDto } from './request.dto.js';
import {
  leftOver,
  mergedItems,
  type NewItem,
  notAskedIn,
  resolvedItems,
} from './requested-items.js';

const SUBJECTS: Record<SubsanacionKind, string> = {
  solicitud: 'Tienes una subsanación pendiente',
  reformulacion: 'Tienes que reformular el presupuesto',
  justificacion: 'Tienes que corregir la justificación',
};

interface NewRequest extends Partial<
  Pick<Subsanacion, 'notedItems' | 'budgetCap' | 'requestedById'>
> {
  kind: SubsanacionKind;
  items: readonly NewItem[];
  reasonIds?: number[];
}

interface Reformulation {
  cap: number;
  /** The lines that its authors start from. */
  budget: BudgetLine[];
  remark?: string;
  requestedById?: number;
}

@Injectable()
export class RequestsService implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly terms: ProjectTerms,
    private readonly workingCopy: WorkingCopyService,
    private readonly endorsements: EndorsementAsking,
    private readonly formal: FormalNotices,
    private readonly previews: TemplatePreviews,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.previews.register('aviso_subsanacion', async (db, convocatoria, at) => ({
      values: this.termValues('solicitud', await this.termFrom(db, at, convocatoria)),
    }));
  }

  /** What a subsanación made now would start from. */
  async nextRound(actor: Actor, projectId: number): Promise<NextRoundDto> {
    const { db } = this;
    const { project, facts } = await readCase(db, actor, projectId);
    refuseWith(notOwn(facts));
    const last = await lastSubsanacion(db, projectId);
    const term = await this.termFrom(db, actor.at, project.convocatoria);
    const describe = await this.terms.describer(db, actor.at);
    return {
      term: describe(term, project.convocatoria.calendarId),
      round: (last?.round ?? 0) + 1,
      items: isBlindTo(actor, project)
        ? []
        : (await waitingItems(db, projectId)).filter(
            ({ target }) => isStaff(actor) || !isEndorsementTarget(target),
          ),
    };
  }

  request(actor: Actor, { projectId, items }: RequestSubsanacionDto, seen?: Seen): Promise<number> {
    return this.db.transaction((tx) => this.issue(tx, actor, projectId, items, seen));
  }

  async issue(
    tx: EntityManager,
    actor: Actor,
    projectId: number,
    items: readonly RequestedItem[],
    seen?: Seen,
  ): Promise<number> {
    const projectCase = await lockCase(tx, actor, projectId);
    const { project, facts } = projectCase;
    refuseWith(unlessCorrectable(facts));
    requireProjectSeen(actor, projectCase, seen);
    const base = await versionOf(tx, project.versionInForceId);
    const requested = resolvedItems(
      base,
      items,
      isBlindTo(actor, project),
      await formAfter(tx, base),
      await askableEndorsements(tx, actor, project),
    );
    const reasonIds = await reasonIdsOf(tx, items);
    const last = await lastSubsanacion(tx, projectId);
    await this.workingCopy.askForDocuments(tx, projectId, newDocumentsOf(requested));
    return this.open(tx, actor, project, {
      kind: 'solicitud',
      items: requested,
      reasonIds,
      // An evaluador's subsanación does not use up what waits for the coordinador.
      notedItems: last && !isStaff(actor) ? notAskedIn(items, leftOver(last)) : [],
    });
  }

  /** Asks for the whole budget, as one item, to fit a partial award. The caller holds the project's lock. */
  async reformulate(
    tx: EntityManager,
    actor: Actor,
    projectId: number,
    { cap, budget, remark, requestedById }: Reformulation,
  ): Promise<void> {
    const { project } = await readCase(tx, actor, projectId);
    const base = await versionOf(tx, project.versionInForceId);
    const sections = budgetTargetsOf(base.formVersion.definition);
    const [target, ...reveals] = sections as [Target, ...Target[]];
    await this.workingCopy.revert(tx, { ...base, budget }, sections);
    const asked = `Ajusta el presupuesto a la ayuda concedida, ${formatEuros(cap)}, sin cambiar el objeto del proyecto. Si suma menos, la ayuda bajará a lo que sume.`;
    const message = remark ? `${asked}\n${remark}` : asked;
    await this.open(tx, actor, project, {
      kind: 'reformulacion',
      items: [{ target, reveals, message, label: 'Presupuesto', isNewDocument: false }],
      budgetCap: cap,
      requestedById,
    });
  }

  /** Opens a subsanación of any kind. The caller holds the lock of a project that has none open. */
  async open(
    tx: EntityManager,
    actor: Actor,
    project: Project,
    { items, reasonIds = [], requestedById = actor.userId, ...columns }: NewRequest,
  ): Promise<number> {
    const { id: projectId, versionInForceId } = project;
    const term = await this.termFrom(tx, actor.at, project.convocatoria);
    const { id } = await tx.save(Subsanacion, {
      ...columns,
      ...term,
      projectId,
      status: 'pendiente',
      round: (await tx.countBy(Subsanacion, { projectId, kind: columns.kind })) + 1,
      requestedById,
      createdAt: actor.at,
      baseVersionId: versionInForceId as number,
    });
    await tx.insert(
      SubsanacionItem,
      items.map((item) => ({ ...item, subsanacionId: id })),
    );

    const note = items.map(({ label, message }) => `${label}: ${message}`).join('\n');
    // A subsanación that follows from the owner's own act is recorded as the portal's.
    await this.audit.record(
      tx,
      requestedById === actor.userId ? actor : null,
      'subsanacion.request',
      {
        subjectId: id,
        projectId,
        note,
        details: { reasonIds },
      },
    );
    // The parties are given the earliest day on which the term can end, which no opening brings forward.
    const { subsanacionDays, calendarId } = project.convocatoria;
    await this.endorsements.askAgain(
      tx,
      actor,
      projectId,
      items.map(({ target }) => target),
      await this.terms.inWorkingDays(tx, actor.at, subsanacionDays, calendarId),
    );
    await this.formal.serve(
      tx,
      actor,
      ownerNews(id, project, SUBJECTS[columns.kind], note),
      {
        template: 'aviso_subsanacion',
        values: { apartados: note, ...this.termValues(columns.kind, term) },
      },
      { key: subsanacionTermKey(id), term },
    );
    return id;
  }

  /** While a subsanación is open, further items wait on it. The project's authors do not see them. */
  noteForNextRound(
    actor: Actor,
    projectId: number,
    items: readonly RequestedItem[],
  ): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, { project, facts, openSubsanacion }) => {
      refuseWith(notOwn(facts));
      if (!openSubsanacion || !hasTrait(openSubsanacion, 'isOfAdmission'))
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
        undefined,
        await askableEndorsements(tx, actor, project),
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

  private termFrom(
    db: EntityManager,
    now: Date,
    convocatoria: Convocatoria,
  ): Promise<NotifiedTerm> {
    return this.terms.ofNotice(db, now, convocatoria.subsanacionDays, convocatoria);
  }

  private termValues(
    kind: SubsanacionKind,
    term: NotifiedTerm,
  ): Record<'plazo' | 'consecuencia', string> {
    return {
      plazo: termToldInWords(term, 'corregir', this.clock.zone),
      consecuencia: SUBSANACION_RULES[kind].ifUnanswered,
    };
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
