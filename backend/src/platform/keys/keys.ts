import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { canonicalJson } from './digest.js';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** One key per purpose, all derived from SECRET_KEY. Stored data depends on the purposes' names. */
export class Keys {
  readonly session: string;
  readonly knownBrowser: string;
  /** Identifies the secret without revealing it. */
  readonly fingerprint: string;
  private readonly sealKey: string;
  private readonly encryptionKey: Buffer;

  constructor(secret: string) {
    const derive = (purpose: string): string =>
      Buffer.from(hkdfSync('sha256', secret, 'red-fp', purpose, 32)).toString('hex');
    this.session = derive('session');
    this.knownBrowser = derive('known-browser');
    this.fingerprint = derive('fingerprint');
    this.sealKey = derive('seal');
    this.encryptionKey = Buffer.from(derive('encryption'), 'hex');
  }

  /** AES-256-GCM. The context is authenticated too, so a value copied to another row does not open. */
  encrypt(text: string, context: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.encryptionKey, nonce).setAAD(
      Buffer.from(context),
    );
    const body = Buffer.concat([cipher.update(text), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64');
  }

  decrypt(stored: string, context: string): string {
    const bytes = Buffer.from(stored, 'base64');
    const decipher = createDecipheriv(
      'aes-256-gcm',
      this.encryptionKey,
      bytes.subarray(0, NONCE_BYTES),
      { authTagLength: TAG_BYTES },
    );
    decipher
      .setAAD(Buffer.from(context))
      .setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    return Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)),
      decipher.final(),
    ]).toString();
  }

  /** A digest that nobody can forge with access to the database alone. */
  seal(value: unknown): string {
    return createHmac('sha256', this.sealKey).update(canonicalJson(value)).digest('hex');
  }
}
