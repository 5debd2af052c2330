import type pg from 'pg';
import type { DataSource } from 'typeorm';

export function poolOf(database: DataSource): pg.Pool {
  return (database.driver as unknown as { master: pg.Pool }).master;
}
