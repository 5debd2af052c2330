import { type EntityManager, IsNull, MoreThan, Not } from 'typeorm';
import { ownKeyContext } from '#account/ai-settings.service';
import { sealedContent } from '#evaluations/reading-rules';
import { networkKeyContext } from '#gara/providers/provider-settings.service';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { AI_PROVIDERS, type AiProvider } from '#model/users/user-settings.entity';
import { secretContext } from '#model/webhooks/webhook.entity';
import { BATCH } from '#platform/database/batches';
import type { Keys } from '#platform/keys/keys';
import { writeSettings } from '#settings/write-settings';

interface Encrypted {
  table: string;
  column: string;
  /** The column that finds a row, from which its context is made. */
  key: string;
  context(this: void, key: string): string;
  where?: string;
}

/** Every column that `Keys.encrypt` writes. */
const ENCRYPTED: Encrypted[] = [
  { table: 'second_factor', column: 'secret', key: 'user_id', context: (id) => `totp:${id}` },
  ...AI_PROVIDERS.map((provider) => ({
    ...{ table: 'user_settings', column: `${provider}_api_key`, key: 'user_id' },
    context: (id: string) => ownKeyContext(Number(id), provider),
  })),
  {
    ...{ table: 'provider_setting', column: 'api_key', key: 'provider' },
    context: (provider) => networkKeyContext(provider as AiProvider),
  },
  {
    ...{ table: 'mail', column: 'content', key: 'message_id' },
    where: 'link_expires_at IS NOT NULL',
    context: (id) => `mail:${id}`,
  },
  { table: 'webhook', column: 'secret', key: 'id', context: (id) => secretContext(Number(id)) },
];

/** Moves all that one secret protects under another, and ends the sessions, whose cookies it signed. */
export async function rotateSecret(tx: EntityManager, from: Keys, to: Keys): Promise<void> {
  for (const { table, column, key, context, where = 'TRUE' } of ENCRYPTED) {
    const rows = await tx.query<{ id: string; value: string }[]>(
      `SELECT ${key} AS id, ${column} AS value FROM ${table} WHERE ${column} IS NOT NULL AND ${where}`,
    );
    for (const { id, value } of rows) {
      const moved = to.encrypt(from.decrypt(value, context(id)), context(id));
      await tx.query(`UPDATE ${table} SET ${column} = $1 WHERE ${key} = $2`, [moved, id]);
    }
  }
  await sealAgain(tx, from, to);
  await tx.query('DELETE FROM session; DELETE FROM sign_in');
  await writeSettings(tx, { keyFingerprint: to.fingerprint });
  await tx.insert(AuditEntry, { at: new Date(), action: 'backup.rotate-secret' });
}

/** A seal that does not match is left as it is, so that an alteration still shows. */
async function sealAgain(tx: EntityManager, from: Keys, to: Keys): Promise<void> {
  for (let last: number | undefined = 0; last !== undefined;) {
    const evaluations: Evaluation[] = await tx.find(Evaluation, {
      where: { id: MoreThan(last), seal: Not(IsNull()) },
      order: { id: 'ASC' },
      take: BATCH,
    });
    for (const evaluation of evaluations) {
      const content = sealedContent(evaluation);
      if (evaluation.seal === from.seal(content))
        await tx.update(Evaluation, evaluation.id, { seal: to.seal(content) });
    }
    last = evaluations.at(-1)?.id;
  }
}
