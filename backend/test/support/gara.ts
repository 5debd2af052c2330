import { beforeEach } from '@jest/globals';
import { AiClient } from '#gara/providers/ai-client';
import type { Role } from '#platform/access/roles';
import type { Provider } from './ai-stand-in.js';
import { bodyOf, type Person } from './http.js';
import { type TestPortal, usePortal } from './portal.js';

/** The profiles that a new database is given. */
export const ASSISTANT = 1;
export const REVIEWER = 2;

export const keyOf = (provider: string) => `clave-secreta-de-${provider}`;

/** A portal that retries at once, with the default AI settings before each test. */
export function useGaraPortal(options?: Parameters<typeof usePortal>[0]): TestPortal {
  const portal = usePortal(options);
  beforeEach(async () => {
    Object.assign(portal.app.get(AiClient).patience, { firstWaitMs: 1, silenceMs: 45_000 });
    portal.ai.will();
    await portal.database.query(
      `DELETE FROM provider_setting; DELETE FROM setting WHERE key LIKE 'ai%'`,
    );
  });
  return portal;
}

export async function withKey(person: Person, provider: Provider = 'openai'): Promise<Person> {
  await bodyOf(person.post('/api/user/settings').send({ [`${provider}ApiKey`]: keyOf(provider) }));
  return person;
}

export async function userOf(
  portal: TestPortal,
  provider?: Provider,
  roles: Role | Role[] = 'presentador',
) {
  return withKey(await portal.signedIn(roles), provider);
}

export function configure({ administrador }: TestPortal, changes: object) {
  return administrador.patch('/api/gara/settings').send(changes);
}

export function ask(
  person: Person,
  message = '¿Cómo presento un proyecto?',
  profileId = ASSISTANT,
) {
  return person.post('/api/gara/chat').send({ message, profileId });
}

export function historyOf(person: Person, profileId = ASSISTANT): Promise<any[]> {
  return bodyOf(person.get('/api/gara/chat/messages').query({ profileId }));
}

/** Where the passages lead that Gara answers with when it has no key, the best first. */
export async function linksFor(person: Person, question: string): Promise<string[]> {
  const { content } = await bodyOf(ask(person, question));
  return [...content.matchAll(/\]\((\/[^)]+)\)/g)].map(([, path]) => path);
}
