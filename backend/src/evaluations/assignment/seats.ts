import { Any, type EntityManager } from 'typeorm';
import type { Standing } from '#evaluations/standing';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { ReadingWaiver } from '#model/evaluations/reading-waiver.entity';
import type { ProjectBrief } from '#model/proyectos/project-brief';
import type { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { spelledDay } from '#platform/clock/days';
import { batchesOf } from '#platform/database/batches';
import { groupedBy } from '#platform/grouped';
import { PATHS } from '#platform/paths';
import type { ProposedSeat } from './proposal.js';

/** New seats start unpublished. */
export async function addSeats(
  tx: EntityManager,
  standings: readonly Standing<ProjectBrief>[],
  seats: readonly (ProposedSeat & { byHand: boolean })[],
): Promise<number[]> {
  const byProject = new Map(standings.map((standing) => [standing.project.id, standing]));
  const rows = seats.map((seat) => {
    const { project, rubric } = byProject.get(seat.projectId) as Standing<ProjectBrief>;
    return {
      ...seat,
      projectVersionId: project.versionInForceId as number,
      rubricId: rubric.id,
      status: 'asignada' as const,
      scores: {},
      comments: {},
      version: 1,
    };
  });
  // A waiver that lapsed with the project's last reading must not come back with a new one.
  const unread = seats
    .map(({ projectId }) => projectId)
    .filter((id) => byProject.get(id)?.sent.length === 0);
  await tx.delete(ReadingWaiver, { projectId: Any(unread) });

  const ids: number[] = [];
  for (const batch of batchesOf(rows)) {
    const { identifiers } = await tx.insert(Evaluation, batch);
    ids.push(...identifiers.map(({ id }) => id as number));
  }
  return ids;
}

/** Lets their evaluators see the seats, with one notice each. */
export async function publishSeats(
  tx: EntityManager,
  notices: NoticesService,
  actor: Actor,
  convocatoria: Pick<Convocatoria, 'title' | 'evaluationsDueOn'>,
  ids: readonly number[],
): Promise<void> {
  await tx.update(Evaluation, { id: Any(ids) }, { publishedAt: actor.at });
  // A call can publish thousands of seats, so one statement does it.
  await tx.query(
    `INSERT INTO audit_entry (at, actor_id, role, action, subject_id, about_id, project_id)
     SELECT $1, $2, $3, 'evaluation.assign', id, evaluator_id, project_id FROM evaluation WHERE id = ANY($4) ORDER BY id`,
    [actor.at, actor.userId, actor.actingAs, ids],
  );

  const seats = await tx
    .createQueryBuilder(Evaluation, 'seat')
    .select(['seat.id', 'seat.evaluatorId', 'project.id', 'project.title'])
    .innerJoin('seat.project', 'project')
    .where('seat.id = ANY(:ids)', { ids })
    .getMany();
  const due = convocatoria.evaluationsDueOn
    ? ` El último día para evaluar es el ${spelledDay(convocatoria.evaluationsDueOn)}.`
    : '';
  for (const [evaluatorId, own] of groupedBy(seats, (seat) => seat.evaluatorId)) {
    const [{ id, project }] = own as [Evaluation];
    const news =
      own.length === 1
        ? {
            title: `Tienes un proyecto que evaluar: ${project.title}`,
            body: `Es de la convocatoria «${convocatoria.title}».${due}`,
            path: PATHS.evaluation(id),
            blindProjectId: project.id,
          }
        : {
            title: `Tienes ${own.length} proyectos que evaluar`,
            body: `Son de la convocatoria «${convocatoria.title}».${due}`,
            path: PATHS.evaluations,
          };
    await notices.notify(tx, actor.at, [evaluatorId], { ...news, role: 'evaluador' });
  }
}
