import type pg from 'pg';
import type { DataSource, EntityManager } from 'typeorm';

export function poolOf(database: DataSource): pg.Pool {
  return (database.driver as unknown as { master: pg.Pool }).master;
}

/**
 * For a command that a crowd sends at once, and whose reply is read after its commit. Each statement
 * of that reply would otherwise wait for a connection behind the whole crowd.
 */
export async function onOneConnection<Result>(
  { dataSource }: EntityManager,
  work: (db: EntityManager) => Promise<Result>,
): Promise<Result> {
  const runner = dataSource.createQueryRunner();
  try {
    return await work(runner.manager);
  } finally {
    await runner.release();
  }
}
