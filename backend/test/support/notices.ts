import { bodyOf, type Person } from './http.js';
import type { TestPortal } from './portal.js';

/** Those under a person's bell whose title starts so, newest first. */
export async function noticesOf(person: Person, subject: string): Promise<any[]> {
  const { items } = await bodyOf(person.get('/api/notices?pageSize=200'));
  return items.filter(({ title }) => title.startsWith(subject));
}

/** The subjects of the mail queued for an account, oldest first. */
export async function mailTo(portal: TestPortal, { id }: { id: number }): Promise<string[]> {
  const mails = await portal.database.query(
    'SELECT subject FROM mail WHERE user_id = $1 ORDER BY id',
    [id],
  );
  return mails.map(({ subject }) => subject);
}
