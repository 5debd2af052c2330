import { EntityManager } from 'typeorm';
import { type ChangeDetails, type ChangeKind, ProjectChange } from '#model/ejecucion/change.entity';
import { changeIs } from '#model/status-sql';
import { groupedBy } from '#platform/grouped';

export type Granted<Details extends ChangeDetails> = Pick<
  ProjectChange<Details>,
  'id' | 'details' | 'isWithinMargin'
>;

/** The granted changes of one kind, by project, in the order in which they were granted. */
export async function grantedChanges<Kind extends ChangeKind>(
  db: EntityManager,
  projectIds: readonly number[],
  kind: Kind,
): Promise<Map<number, Granted<Extract<ChangeDetails, { kind: Kind }>>[]>> {
  const changes = await db
    .createQueryBuilder(ProjectChange, 'change')
    .where(
      `change.projectId = ANY(:projectIds) AND ${changeIs('concedido')} AND change.details ->> 'kind' = :kind`,
      { projectIds, kind },
    )
    .orderBy('change.decidedAt')
    .addOrderBy('change.id')
    .getMany();
  return groupedBy(
    changes as ProjectChange<Extract<ChangeDetails, { kind: Kind }>>[],
    ({ projectId }) => projectId,
  );
}
