import { hash, verify } from '@node-rs/argon2';
import { randomToken } from '#platform/keys/digest';

let decoyHash: Promise<string> | undefined;

/** argon2id. Slow on purpose: never call it inside a transaction. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Takes as long with no hash as with one, so that the delay does not tell who has an account. */
export async function passwordMatches(
  stored: string | null | undefined,
  password: string,
): Promise<boolean> {
  const matches = await verify(
    stored ?? (await (decoyHash ??= hashPassword(randomToken()))),
    password.normalize('NFKC'),
  );
  return matches && Boolean(stored);
}
