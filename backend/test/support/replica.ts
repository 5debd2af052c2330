import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';
import supertest from 'supertest';
import { bodyOf, type Person } from './http.js';
import { PASSWORD, SECRET, type TestPortal } from './portal.js';

const MAIN = fileURLToPath(new URL('./replica-main.mjs', import.meta.url));

const launched: Replica[] = [];
afterAll(() => Promise.all(launched.map((replica) => replica.kill())));

/** Another portal on the same database, in a process of its own. */
export class Replica {
  /** The zone that its process finds itself in. */
  zone!: string;
  private url!: string;
  private readonly child: ChildProcess;
  private readonly ended: Promise<unknown>;

  private constructor({ databaseUrl, settings, clock }: TestPortal, TZ: string) {
    const setUp = { databaseUrl, settings, secret: SECRET, now: clock.now() };
    this.child = fork(MAIN, [JSON.stringify(setUp)], { env: { TZ }, execArgv: [] });
    this.ended = once(this.child, 'exit');
    launched.push(this);
  }

  /** Its clock starts where the portal's is. */
  static async of(portal: TestPortal, zone = 'UTC'): Promise<Replica> {
    const replica = new Replica(portal, zone);
    return Object.assign(replica, await replica.reply());
  }

  async signIn({ id, username, email }: Person): Promise<Person> {
    const agent = supertest.agent(this.url);
    await bodyOf(agent.post('/api/login').send({ username, password: PASSWORD }));
    return Object.assign(agent, { id, username, email });
  }

  setClock(instant: string): Promise<unknown> {
    this.child.send({ order: 'setClock', argument: instant });
    return this.reply();
  }

  /** As its schedule would. */
  runJob(): Promise<unknown> {
    this.child.send({ order: 'runJob' });
    return this.reply();
  }

  kill(): Promise<unknown> {
    this.child.kill('SIGKILL');
    return this.ended;
  }

  private async reply(): Promise<object> {
    const reply = await Promise.race([once(this.child, 'message'), this.ended.then(() => null)]);
    if (!reply) throw new Error('The replica ended');
    return reply[0];
  }
}
