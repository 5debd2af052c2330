import { EntityManager, In, IsNull } from 'typeorm';
import { IS_IN_OFFICE } from '#model/master-records/center-head.entity';
import { Project } from '#model/proyectos/project.entity';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { OWNS_OR_COAUTHORS } from '#model/proyectos/project.scope';
import { endorsementIs, isOneOf, projectIs } from '#model/status-sql';
import { type Actor, isStaff } from '#platform/access/actor';
import { endorsementLabel } from './endorsement-words.js';
import { Endorsement } from './endorsement.entity.js';
import type { EndorsementKind, EndorsementStatus } from './endorsement.lifecycle.js';

// Each piece of SQL is for a query with the aliases `endorsement` and `project`.

export const IS_CURRENT = 'endorsement.superseded_at IS NULL';

/** The project has a current endorsement with that status. */
export function hasEndorsementSql(status: EndorsementStatus): string {
  return `EXISTS (SELECT FROM endorsement WHERE project_id = project.id AND ${IS_CURRENT} AND ${endorsementIs(status)})`;
}

/**
 * The account with the id `actorId` can answer in the portal `today`: it is the member, or it heads
 * the centre. A head who wrote the project cannot vouch for it.
 */
export const IS_ENDORSER = `(
  endorsement.center_id = ANY(ARRAY(SELECT head.center_id FROM center_head head WHERE head.user_id = :actorId AND ${IS_IN_OFFICE}))
    AND NOT ( ${OWNS_OR_COAUTHORS} )
  OR ${isOneOf<EndorsementKind>('endorsement.kind', ['member'])} AND (endorsement.project_id, endorsement.email) IN (
    SELECT project_id, email FROM team_link WHERE user_id = :actorId AND email IS NOT NULL)
  OR endorsement.change_id IS NOT NULL AND endorsement.email IN (
    SELECT email FROM app_user WHERE id = :actorId AND (email_status = 'verified' OR email_vouched_by IS NOT NULL)))`;

/** An item of a subsanación that asks for an endorsement, by its `partyKey`. */
export type EndorsementTarget = `endorsement:${string}`;

export function isEndorsementTarget(target: string): target is EndorsementTarget {
  return target.startsWith('endorsement:');
}

export interface AskableEndorsement {
  target: EndorsementTarget;
  label: string;
  kind: EndorsementKind;
}

/** The missing and the refused ones, which a subsanación can ask for. */
export async function missingEndorsements(
  db: EntityManager,
  projectId: number,
): Promise<AskableEndorsement[]> {
  const missing = await db.find(Endorsement, {
    where: { projectId, supersededAt: IsNull(), status: In(['pendiente', 'denegado']) },
    order: { id: 'ASC' },
  });
  return missing.map((one) => ({
    target: `endorsement:${one.partyKey}`,
    label: endorsementLabel(one),
    kind: one.kind,
  }));
}

/** Endorsements are a matter of admission, so only staff can ask for them. */
export async function askableEndorsements(
  db: EntityManager,
  actor: Actor,
  project: Project,
): Promise<AskableEndorsement[]> {
  return isStaff(actor) && project.endorsementGap !== null
    ? missingEndorsements(db, project.id)
    : [];
}

/**
 * The addresses, by project, of the members who have said that they are not in its team. With
 * `unaccepted`, those who have yet to answer are among them.
 */
export async function absentAddresses(
  db: EntityManager,
  projectIds: readonly number[],
  reach: 'refused' | 'unaccepted',
): Promise<Map<number, Set<string>>> {
  const statuses: EndorsementStatus[] =
    reach === 'refused' ? ['denegado'] : ['denegado', 'pendiente'];
  const rows = await db.query<{ id: number; emails: string[] }[]>(
    `SELECT project_id AS id, array_agg(email) AS emails FROM (
       SELECT project_id, email FROM team_link WHERE email IS NOT NULL AND disowned_at IS NOT NULL
       UNION ALL SELECT project_id, email FROM endorsement
         WHERE ${IS_CURRENT} AND change_id IS NULL AND ${isOneOf<EndorsementKind>('kind', ['member'])} AND ${endorsementIs(...statuses)}) absent
     WHERE project_id = ANY($1) GROUP BY project_id`,
    [projectIds],
  );
  return new Map(rows.map(({ id, emails }) => [id, new Set(emails)]));
}

/** The project competes, and cannot go on without an endorsement that it lacks. */
export const LACKS_ENDORSEMENT = `(${projectIs(...COMPETING_STATUSES)}
  AND project.id IN (SELECT project_id FROM endorsement_standing WHERE gap <> ''))`;
