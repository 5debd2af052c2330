import { type SessionData, Store } from 'express-session';
import type { DataSource } from 'typeorm';
import { gathered } from '#platform/database/gathered';

type Done = (error?: unknown) => void;

/**
 * Keeps express-session's data in PostgreSQL. The `sign_in` row decides when a session ends, and its
 * sweep clears this table too, so there is no `touch`.
 */
export class SessionStore extends Store {
  private readonly find: (sid: string) => Promise<{ sess: SessionData } | undefined>;

  constructor(private readonly database: DataSource) {
    super();
    this.find = gathered(database, {
      keyType: 'text',
      sql: 'SELECT sess FROM session WHERE sid = asked.key AND expire >= now()',
    });
  }

  get(sid: string, done: (error: unknown, data?: SessionData) => void): void {
    this.find(sid).then((row) => done(null, row?.sess), done);
  }

  set(sid: string, data: SessionData, done: Done): void {
    this.database
      .query(
        `INSERT INTO session VALUES ($1, $2, $3)
         ON CONFLICT (sid) DO UPDATE SET sess = excluded.sess, expire = excluded.expire`,
        [sid, JSON.stringify(data), data.cookie.expires],
      )
      .then(() => done(), done);
  }

  destroy(sid: string, done: Done): void {
    this.database.query('DELETE FROM session WHERE sid = $1', [sid]).then(() => done(), done);
  }
}
