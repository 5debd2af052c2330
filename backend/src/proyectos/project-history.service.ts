import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { AUDIT_ACTIONS } from '../model/audit/audit-actions.js';
import { AuditEntry } from '../model/audit/audit-entry.entity.js';
import { readCase } from '../model/proyectos/project-case.js';
import { fullName } from '../model/users/user.entity.js';
import { isStaff, type Actor } from '../platform/access/actor.js';
import { READER_ROLES } from '../platform/access/roles.js';
import type { HistoryEntryDto } from './project.dto.js';

@Injectable()
export class ProjectHistory {
  constructor(private readonly database: DataSource) {}

  /** Newest first. Only staff with no stake in the project learn who evaluates it. */
  async of(actor: Actor, projectId: number): Promise<HistoryEntryDto[]> {
    const db = this.database.manager;
    const { facts } = await readCase(db, actor, projectId);
    const seesEvaluators = isStaff(actor) && !facts.isOwn;
    const entries = await db.find(AuditEntry, {
      where: { projectId },
      relations: { actor: true, about: true },
      order: { id: 'DESC' },
    });
    return entries
      .filter(({ action }) => seesEvaluators || !action.startsWith('evaluation.'))
      .filter(({ action }) => action !== 'proyecto.attach' || facts.parties.includes('owner'))
      .map(({ id, at, action, note, role, about, actor: author }) => {
        const byEvaluator = role !== null && READER_ROLES.includes(role);
        const by = author && (seesEvaluators || !byEvaluator) ? fullName(author) : null;
        const remark = [about && fullName(about), note].filter(Boolean).join(': ');
        return { id, at, description: AUDIT_ACTIONS[action], by, note: remark || null };
      });
  }
}
