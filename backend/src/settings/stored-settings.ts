import type { EntityManager } from 'typeorm';
import { Setting } from '../model/settings/setting.entity.js';
import { DEFAULT_ZONE } from '../platform/clock/clock.js';

/** Each has a row only once it has been set. */
const DEFAULTS = {
  title: 'Red de Innovación FP',
  zone: DEFAULT_ZONE,
  keyFingerprint: '',
  /** Whether this database holds sample data, and whether all of it was made. */
  sampleData: 'none' as 'none' | 'partial' | 'complete',
  sampleDaysAhead: 0,
};

export type Settings = typeof DEFAULTS;

export async function readSettings(db: EntityManager): Promise<Settings> {
  const rows = await db.find(Setting);
  return { ...DEFAULTS, ...Object.fromEntries(rows.map(({ key, value }) => [key, value])) };
}

export async function writeSettings(tx: EntityManager, changes: Partial<Settings>): Promise<void> {
  for (const [key, value] of Object.entries(changes)) {
    await tx.query(
      `INSERT INTO setting (key, value) VALUES ($1, $2)
       ON CONFLICT (key) DO UPDATE SET value = excluded.value`,
      [key, JSON.stringify(value)],
    );
  }
}
