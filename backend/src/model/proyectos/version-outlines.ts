// Teams and budgets are most of what is read for a whole call, and a submitted version does not
// change, so each process remembers them. Every use still asks PostgreSQL for the transaction that
// wrote each row: one that has been rewritten all the same, as by anonymising, is read again.
import { Any, type DataSource, type EntityManager } from 'typeorm';
import { inBatches } from '#platform/database/batches';
import { preparedArrays } from '#platform/database/prepared';
import { ProjectVersion } from './project-version.entity.js';
import type { Project } from './project.entity.js';

const PARTS = {
  id: true,
  centerId: true,
  familyIds: true,
  team: true,
  partners: true,
  budget: true,
} as const;

/** It is shared between requests, so nobody may change it. */
export type VersionOutline = Readonly<Pick<ProjectVersion, keyof typeof PARTS>>;

/** Members, partners and budget lines. It is some 40 MB, and two calls of 5,000 usual projects. */
const MOST_ENTRIES = 150_000;

interface Memory {
  rows: Map<number, { writtenBy: string; outline: VersionOutline }>;
  entries: number;
}

const memories = new WeakMap<DataSource, Memory>();

function memoryOf({ dataSource }: EntityManager): Memory {
  const known = memories.get(dataSource);
  if (known && known.entries <= MOST_ENTRIES) return known;
  const empty: Memory = { rows: new Map(), entries: 0 };
  memories.set(dataSource, empty);
  return empty;
}

/** Gives the outline of each submitted project's version in force, by the version's id. */
export async function outlinesOf(
  db: EntityManager,
  projects: readonly Pick<Project, 'versionInForceId'>[],
): Promise<Map<number | null, VersionOutline>> {
  const memory = memoryOf(db);
  const { rows } = await preparedArrays(
    db,
    'SELECT id, xmin::text FROM project_version WHERE id = ANY($1)',
    [projects.map(({ versionInForceId }) => versionInForceId)],
  );
  const outlines = new Map<number | null, VersionOutline>();
  const unknown = new Map<number, string>();
  for (const [id, writtenBy] of rows as [number, string][]) {
    const row = memory.rows.get(id);
    if (row?.writtenBy === writtenBy) outlines.set(id, row.outline);
    else unknown.set(id, writtenBy);
  }
  const read = await inBatches([...unknown.keys()], (ids) =>
    db.find(ProjectVersion, { select: PARTS, where: { id: Any(ids) } }),
  );
  for (const outline of read) {
    outlines.set(outline.id, outline);
    memory.rows.set(outline.id, { writtenBy: unknown.get(outline.id) as string, outline });
    memory.entries += 1 + outline.team.length + outline.partners.length + outline.budget.length;
  }
  return outlines;
}
