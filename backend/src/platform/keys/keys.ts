import { createHmac, hkdfSync } from 'node:crypto';
import { canonicalJson } from './digest.js';

/** One key per purpose, all derived from SECRET_KEY. Stored data depends on the purposes' names. */
export class Keys {
  readonly session: string;
  /** Identifies the secret without revealing it. */
  readonly fingerprint: string;
  private readonly sealKey: string;

  constructor(secret: string) {
    const derive = (purpose: string): string =>
      Buffer.from(hkdfSync('sha256', secret, 'red-fp', purpose, 32)).toString('hex');
    this.session = derive('session');
    this.fingerprint = derive('fingerprint');
    this.sealKey = derive('seal');
  }

  /** A digest that nobody can forge with access to the database alone. */
  seal(value: unknown): string {
    return createHmac('sha256', this.sealKey).update(canonicalJson(value)).digest('hex');
  }
}
