import type { EntityManager } from 'typeorm';
import type { AiProvider } from '#model/users/user-settings.entity';
import type { Role } from '#platform/access/roles';
import { DEFAULT_ZONE } from '#platform/clock/clock';
import { Setting } from './setting.entity.js';

export const TERRITORY_WORDS = ['Isla', 'Provincia'] as const;
export type TerritoryWord = (typeof TERRITORY_WORDS)[number];

/** A setting has a row only once it has been changed from these. */
const DEFAULTS = {
  title: 'Red de Innovación FP',
  zone: DEFAULT_ZONE,
  /** What lists, reports and rules call the territory of a centre. */
  territory: 'Isla' as TerritoryWord,
  /** Zero for none. */
  logoFileId: 0,
  /** Where to report an accessibility barrier. */
  contactEmail: '',
  /** Whoever holds one of these must use a second factor. */
  totpRoles: [] as Role[],
  /** An address of one of these can register as presentador with no code, by mail or by single sign-on. */
  registrationDomains: [] as string[],
  tokenRequestsPerMinute: 6000,
  maintenance: { enabled: false, message: '' },
  /** The notice of a general extension, and the ISO instant until which it shows. */
  announcement: { text: '', until: '' },
  reminderDays: [3, 1],
  digestHour: 8,
  /** Requests per user and day on the network's AI keys. */
  aiDailyAllowance: 30,
  aiFirstProvider: 'openai' as AiProvider,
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

export function requiresTotp({ totpRoles }: Settings, roles: readonly Role[]): boolean {
  return roles.some((role) => totpRoles.includes(role));
}
