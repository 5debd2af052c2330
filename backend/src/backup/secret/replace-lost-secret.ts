import { type EntityManager, IsNull, Not } from 'typeorm';
import { sealedContent } from '#evaluations/reading-rules';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import type { Keys } from '#platform/keys/keys';
import { writeSettings } from '#settings/write-settings';

/** For when SECRET_KEY is lost. What it encrypted cannot be read, and its seals cannot be checked. */
export async function replaceLostSecret(tx: EntityManager, keys: Keys): Promise<void> {
  await tx.query(`
    DELETE FROM session; DELETE FROM sign_in; DELETE FROM second_factor; DELETE FROM webhook;
    UPDATE user_settings SET deepseek_api_key = NULL, openai_api_key = NULL, gemini_api_key = NULL, preferred_model = NULL;
    UPDATE provider_setting SET api_key = NULL;
    DELETE FROM mail WHERE link_expires_at IS NOT NULL AND content IS NOT NULL`);
  for (const evaluation of await tx.findBy(Evaluation, { seal: Not(IsNull()) }))
    await tx.update(Evaluation, evaluation.id, { seal: keys.seal(sealedContent(evaluation)) });
  await writeSettings(tx, { keyFingerprint: keys.fingerprint });
  await tx.insert(AuditEntry, { at: new Date(), action: 'backup.new-secret' });
}
