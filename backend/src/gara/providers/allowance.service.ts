import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AiUsage } from '#model/gara/ai-usage.entity';
import { readSettings } from '#model/settings/settings';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import type { AiFailure } from './ai-failure.js';
import type { Connection } from './catalog.js';

export const ALLOWANCE_SPENT =
  'Hoy no te quedan consultas con la clave de la red. Puedes añadir una clave propia en Editar Perfil.';

/** A user's daily share of the network's keys. Their own keys have no limit. */
@Injectable()
export class Allowance {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  async left({ userId, at }: Actor): Promise<number> {
    const { aiDailyAllowance } = await readSettings(this.db);
    const usage = await this.db.findOneBy(AiUsage, { userId, day: this.clock.dayOf(at) });
    return Math.max(0, aiDailyAllowance - (usage?.requests ?? 0));
  }

  /** One statement checks and spends, so that requests made at once cannot pass the limit together. */
  async spend({ userId, at }: Actor, { keyOwner }: Connection): Promise<boolean> {
    if (keyOwner === 'own') return true;
    const { aiDailyAllowance } = await readSettings(this.db);
    const spent = await this.db.query<unknown[]>(
      `INSERT INTO ai_usage AS usage (user_id, day, requests) SELECT $1, $2, 1 WHERE $3 > 0
       ON CONFLICT (user_id) DO UPDATE
       SET day = excluded.day, requests = CASE WHEN usage.day = excluded.day THEN usage.requests + 1 ELSE 1 END
       WHERE usage.day <> excluded.day OR usage.requests < $3
       RETURNING user_id`,
      [userId, this.clock.dayOf(at), aiDailyAllowance],
    );
    return spent.length > 0;
  }

  /** A request that the provider never worked on costs the network nothing. */
  async refund(
    { userId, at }: Actor,
    { keyOwner }: Connection,
    { kind }: AiFailure,
  ): Promise<void> {
    if (keyOwner === 'own' || ['blocked', 'cut', 'silent', 'unusable'].includes(kind)) return;
    const day = this.clock.dayOf(at);
    await this.db.decrement(AiUsage, { userId, day }, 'requests', 1);
  }
}
