import { createHash } from 'node:crypto';
import { Injectable, Logger } from '@nestjs/common';
import { Config } from '#platform/config/config';
import { invalidFields } from '#platform/http/api-error';
import { isCommonPassword } from './password-policy.js';
import { hashPassword } from './passwords.js';

const PATIENCE_MS = 3000;

@Injectable()
export class NewPasswords {
  private readonly logger = new Logger(NewPasswords.name);

  constructor(private readonly config: Config) {}

  /** Checks and hashes a password that a user chooses. Its length was checked with the request. */
  async hash(password: string, field: string, username?: string | null): Promise<string> {
    if (await isCommonPassword(password, username ?? undefined))
      throw invalidFields({
        [field]: 'Esa contraseña es demasiado fácil de adivinar. Prueba con una frase.',
      });
    if (await this.isBreached(password))
      throw invalidFields({
        [field]: 'Esa contraseña ha aparecido en una filtración de datos. Elige otra.',
      });
    return hashPassword(password);
  }

  /** The service learns only five characters of a digest, and answers with all that begin so. */
  private async isBreached(password: string): Promise<boolean> {
    const { breachedPasswordsUrl } = this.config;
    if (!breachedPasswordsUrl) return false;
    const digest = createHash('sha1').update(password).digest('hex').toUpperCase();
    try {
      const reply = await fetch(`${breachedPasswordsUrl}/range/${digest.slice(0, 5)}`, {
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      if (!reply.ok) throw new Error(`It answered ${reply.status}`);
      return (await reply.text()).includes(`${digest.slice(5)}:`);
    } catch (error) {
      // An outage there must not keep a teacher from opening an account on the last day.
      this.logger.warn(`A password was not checked against breaches: ${String(error)}`);
      return false;
    }
  }
}
