import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AUDIT_ACTIONS, CONFIDENTIAL_ACTIONS, RANKING_ACTIONS } from '#model/audit/audit-actions';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { CALLS_WITH_STAKE } from '#model/proyectos/impartiality';
import { Project } from '#model/proyectos/project.entity';
import { HAS_STAKE } from '#model/proyectos/project.scope';
import { asPerson } from '#model/users/user.entity';
import { idsNamed } from '#model/users/user.scope';
import type { Actor } from '#platform/access/actor';
import { READER_ROLES } from '#platform/access/roles';
import { Clock } from '#platform/clock/clock';
import { endOfDay, startOfDay } from '#platform/clock/days';
import { pageOf, whereEquals, whereMatches } from '#platform/database/queries';
import { searchPatterns } from '#platform/text/search';
import type { AuditActionDto, AuditPageDto, AuditQueryDto } from './rbac.dto.js';

/** The log is far longer than the lists of people and projects, so a word is looked for in those. */
function names(pattern: string): string {
  const people = idsNamed(pattern);
  return `( entry.actorId IN (${people} ) OR entry.aboutId IN (${people} )
    OR entry.projectId IN (SELECT project_id FROM project_words WHERE title ~ ${pattern} ))`;
}

/** Even an administrador must not learn here who evaluates their own project. */
const NAMES_OWN_EVALUATOR = `coalesce(${HAS_STAKE} AND (entry.action = ANY(:confidential ) OR entry.role = ANY(:readers) ), false)`;

const RANKS_A_RIVAL = `coalesce(entry.action = ANY(:ranking ) AND project.convocatoriaId IN (${CALLS_WITH_STAKE} ), false)`;

@Injectable()
export class AuditLog {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  actions(): AuditActionDto[] {
    const actions = Object.entries(AUDIT_ACTIONS).map(([action, description]) => ({
      action,
      description,
    }));
    return actions.sort((a, b) => a.description.localeCompare(b.description, 'es'));
  }

  async search(
    actor: Actor,
    { action, actingAs, from, to, ...filters }: AuditQueryDto,
  ): Promise<AuditPageDto> {
    const query = this.db
      .createQueryBuilder(AuditEntry, 'entry')
      .leftJoinAndSelect('entry.actor', 'author')
      .leftJoinAndSelect('entry.about', 'about')
      .leftJoinAndMapOne('entry.project', Project, 'project', 'project.id = entry.projectId')
      .where(`NOT ${NAMES_OWN_EVALUATOR} AND NOT ${RANKS_A_RIVAL}`, {
        ranking: RANKING_ACTIONS,
        actorId: actor.userId,
        readers: READER_ROLES,
        confidential: CONFIDENTIAL_ACTIONS,
      })
      .orderBy('entry.at', 'DESC')
      .addOrderBy('entry.id', 'DESC');
    whereEquals(query, { 'entry.action': action, 'entry.role': actingAs });
    if (from) query.andWhere('entry.at >= :from', { from: startOfDay(from, this.clock.zone) });
    if (to) query.andWhere('entry.at <= :to', { to: endOfDay(to, this.clock.zone) });
    const patterns = searchPatterns(filters.q ?? '');
    if (patterns.length === 0) whereMatches(query, ['project.title'], filters.q);
    for (const [index, pattern] of patterns.entries())
      query.andWhere(names(`:word${index}`), { [`word${index}`]: pattern });
    const { items, total } = await pageOf(query, filters);
    return {
      items: items.map(
        ({
          id,
          at,
          action,
          actor: author,
          about,
          role,
          note,
          project,
        }: AuditEntry & { project?: Project | null }) => ({
          ...{ id, at, action, role },
          description: AUDIT_ACTIONS[action],
          actor: author && asPerson(author),
          about: about && asPerson(about),
          project: project ? { id: project.id, name: project.title } : null,
          // Its note is the name of a file that may never have been submitted.
          note: action === 'proyecto.attach' ? null : note,
        }),
      ),
      total,
    };
  }
}
