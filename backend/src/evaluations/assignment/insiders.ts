// Whoever sent a reading may since have come to be in that project. Finding that out needs far less
// than a roster, and it covers those who no longer evaluate, whose readings still count.
import type { EntityManager } from 'typeorm';
import type { Standing } from '#evaluations/standing';
import { ConvocatoriaEvaluator } from '#model/evaluations/convocatoria-evaluator.entity';
import type { ProjectBrief } from '#model/proyectos/project-brief';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { outlinesOf, type VersionOutline } from '#model/proyectos/version-outlines';
import { accountsOf, lists, type Parties, partiesOf } from './project-parties.js';

/** By their account, by their address whether it is proved or not, or by their whole name. */
export type InsiderTest = (userId: number, project: ProjectBrief) => boolean;

/** The test is for those who sent a reading of these projects, which are of that call. */
export async function insiderTestFor(
  db: EntityManager,
  convocatoriaId: number,
  standings: readonly Standing<ProjectBrief>[],
  outlines?: ReadonlyMap<number | null, VersionOutline>,
): Promise<InsiderTest> {
  const projects = standings.map(({ project }) => project);
  const versions = outlines ?? (await outlinesOf(db, projects));
  const parties = await partiesOf(db, convocatoriaId, projects, versions);
  const senderIds = new Set<number>();
  for (const { sent } of standings) for (const { evaluatorId } of sent) senderIds.add(evaluatorId);
  const senders = await accountsOf(db, [...senderIds]);
  const terms = await db.find(ConvocatoriaEvaluator, {
    select: { userId: true, namesakeProjectIds: true },
    where: { convocatoriaId },
  });
  const cleared = new Map(terms.map((one) => [one.userId, one.namesakeProjectIds]));

  return (userId, project) => {
    if (hasStakeIn(userId, project)) return true;
    const sender = senders.get(userId);
    if (!sender || sender.isDeleted) return false;
    const ofProject = parties.get(project.id) as Parties;
    return (
      lists(ofProject, sender.email) ||
      (lists(ofProject, sender.name) && !cleared.get(userId)?.includes(project.id))
    );
  };
}
