import type { EntityManager } from 'typeorm';
import { centerNamesOf, type ProjectBrief } from '#model/proyectos/project-brief';
import type { Page } from '#platform/database/queries';
import type { SearchQueryDto } from '#platform/http/common.dto';
import { computedPage } from '#platform/http/computed-page';
import { withTaxIdsMasked } from '#platform/text/tax-id';
import type { RankedProjectDto } from './ranking.dto.js';

interface OnProject {
  project: ProjectBrief;
}

/** A search looks in each project's registry number, title, lead centre and type. */
export async function pageOfProjects<Row extends OnProject>(
  db: EntityManager,
  rows: readonly Row[],
  asked: SearchQueryDto,
): Promise<Page<Row>> {
  const centers = asked.q ? await centersOf(db, rows) : undefined;
  return computedPage(rows, asked, ({ project }) => {
    const { registryNumber, title, centerId, projectType } = project;
    return `${registryNumber} ${withTaxIdsMasked(title)} ${centers?.get(centerId)} ${projectType.name}`;
  });
}

/** Gives each row the number, the title and the centre of its project. */
export async function named<Row extends OnProject, Rest>(
  db: EntityManager,
  rows: readonly Row[],
  restOf: (row: Row) => Rest,
): Promise<(RankedProjectDto & Rest)[]> {
  if (rows.length === 0) return [];
  const centers = await centersOf(db, rows);
  return rows.map((row) => {
    const { id, title, registryNumber, centerId } = row.project;
    const center = centers.get(centerId) ?? '';
    return { projectId: id, title, registryNumber: registryNumber ?? 0, center, ...restOf(row) };
  });
}

function centersOf(
  db: EntityManager,
  rows: readonly OnProject[],
): Promise<Map<number | null, string>> {
  return centerNamesOf(
    db,
    rows.map(({ project }) => project),
  );
}
