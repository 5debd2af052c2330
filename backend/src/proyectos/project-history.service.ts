import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type HistoryEntryDto, toHistoryEntry } from '#audit/history-entry.dto';
import { awaitsOpening } from '#deadlines/notified-term';
import {
  type AuditAction,
  CONFIDENTIAL_ACTIONS,
  RANKING_ACTIONS,
} from '#model/audit/audit-actions';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { isBlindTo } from '#model/proyectos/blind-review';
import { unlessImpartial } from '#model/proyectos/impartiality';
import { readCase } from '#model/proyectos/project-case';
import { isOthersDraft, unlessAuthor } from '#model/proyectos/project.rules';
import { isAuthor, seesOutcomeOf } from '#model/proyectos/project.scope';
import { type Actor, isStaff } from '#platform/access/actor';
import { READER_ROLES } from '#platform/access/roles';
import { Clock } from '#platform/clock/clock';

/** They concern the working copy, which only its authors know of. */
const PRIVATE_ACTIONS: AuditAction[] = ['proyecto.attach', 'proyecto.discard-changes'];

/** Who opened a notice, why somebody left or why a certificate was revoked is not for a project's readers. */
const INSIDE_ACTIONS = /^(notification\.open|change\.|certificate\.|card\.)/;
const BLIND_ACTIONS: AuditAction[] = [
  'proyecto.presentar',
  'proyecto.admitir',
  'subsanacion.request',
  'subsanacion.responder',
  'subsanacion.verificar',
  'subsanacion.cancelar',
];

/** A project's evaluators see nothing of its history from the first of these decisions on. */
const DECISIONS: AuditAction[] = ['proyecto.resolver', 'proyecto.rectificar'];

@Injectable()
export class ProjectHistory {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** Returns the newest first. Only staff with no stake in the project learn who evaluates it. */
  async of(actor: Actor, projectId: number): Promise<HistoryEntryDto[]> {
    const { project, facts, openSubsanacion } = await readCase(this.db, actor, projectId);
    const seesEvaluators = isStaff(actor) && !facts.isOwn;
    const entries = await this.db.find(AuditEntry, {
      where: { projectId },
      relations: { actor: true, about: true },
      order: { id: 'DESC' },
    });
    // Who did what, and every remark, could name the project's people.
    if (isBlindTo(actor, project)) {
      return entries
        .filter(({ action }) => BLIND_ACTIONS.includes(action))
        .map((entry) => ({ ...toHistoryEntry(entry, false), note: null }));
    }
    const isRival =
      seesEvaluators &&
      entries.some(({ action }) => RANKING_ACTIONS.includes(action)) &&
      (await unlessImpartial(this.db, actor, project.convocatoriaId, 'ver esto')) !== undefined;
    const firstOutcomeId =
      entries.findLast(({ action }) => DECISIONS.includes(action))?.id ?? Infinity;
    const unopenedId =
      isAuthor(actor, project) &&
      openSubsanacion &&
      awaitsOpening(openSubsanacion, this.clock.dayOf(actor.at)) &&
      openSubsanacion.id;
    return (
      entries
        // The thread is its own record, for fewer readers than the history has.
        .filter(({ action }) => !action.startsWith('message.'))
        .filter(
          ({ action }) =>
            !INSIDE_ACTIONS.test(action) || isStaff(actor) || isAuthor(actor, project),
        )
        .map((entry) =>
          // What a subsanación asks for is read by opening its notice.
          entry.action === 'subsanacion.request' && entry.subjectId === unopenedId
            ? { ...entry, note: null }
            : entry,
        )
        .filter(({ action }) => !isRival || !RANKING_ACTIONS.includes(action))
        .filter(({ action }) => seesEvaluators || !CONFIDENTIAL_ACTIONS.includes(action))
        .filter(({ id }) => seesOutcomeOf(actor, project) || id < firstOutcomeId)
        .filter(
          ({ action }) =>
            seesOutcomeOf(actor, project) || !/^(alegacion|endorsement)\./.test(action),
        )
        .filter(({ action }) => action !== 'subsanacion.note' || !facts.isOwn)
        .filter(({ action }) => !PRIVATE_ACTIONS.includes(action) || !unlessAuthor(facts))
        .filter(({ action }) => !action.endsWith('-coauthor') || !isOthersDraft(facts))
        .map((entry) =>
          toHistoryEntry(
            entry,
            seesEvaluators || !READER_ROLES.some((role) => role === entry.role),
          ),
        )
    );
  }
}
