// Presentadores who autosave, upload and submit at once, and a check of all that they were told was done.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { newDraft } from './drafts.mjs';
import { OPEN_CALL } from './network.mjs';

const SAVES = 10;
const PDF_BYTES = 200_000;
/** One write can meet several faults in a row, and two of them restart the portal. */
const PATIENCE_MS = 240_000;

/** @typedef {import('./drafts.mjs').Draft & { text?: string, file?: { id: number, bytes: Buffer }, number?: number }} Teacher */

export class LastEvening {
  /** @type {Teacher[]} */
  teachers = [];
  acknowledged = 0;
  /** @type {number[]} */
  waits = [];
  /** What was retried, by its status or its connection's error. @type {Record<string, number>} */
  failures = {};

  /** @param {import('./network.mjs').Network} network */
  constructor(network) {
    this.network = network;
  }

  get writes() {
    return this.teachers.length * (SAVES + 3);
  }

  /** @param {number} count */
  async prepare(count) {
    for (let index = 0; index < count; index += 1)
      this.teachers.push(await newDraft(this.network, `persona${1000 + index}`));
  }

  async run() {
    await Promise.all(this.teachers.map((teacher, index) => this.work(teacher, index)));
  }

  /** Each uploads after a different save. @type {(teacher: Teacher, index: number) => Promise<void>} */
  work = async (teacher, index) => {
    const { client, url } = teacher;
    // A save that had been acknowledged and then lost would make the next one stale: a 409.
    const save = async (/** @type {object} */ changes) => {
      const body = { version: teacher.version, ...changes };
      teacher.version = (await this.insist(() => client.send('PATCH', url, body))).version;
    };
    for (let made = 0; made < SAVES; made += 1) {
      teacher.text = `Versión ${made} del resumen de ${teacher.id}.`;
      await save({ answers: { resumen: teacher.text } });
      if (made !== index % SAVES) continue;
      const bytes = Buffer.concat([Buffer.from('%PDF-1.4\n'), randomBytes(PDF_BYTES)]);
      const { id } = await this.insist(() => client.upload(`${url}/files`, 'memoria.pdf', bytes));
      teacher.file = { id, bytes };
      await save({ documents: { memoria: { main: id } } });
    }
    const submitted = await this.insist(() =>
      client.send('POST', `${url}/submit`, { version: teacher.version }),
    );
    teacher.number = submitted.registryNumber;
  };

  /**
   * Repeats a request that got a 5xx or no reply, as the browser's autosave does.
   * @type {(send: () => Promise<import('./client.mjs').Reply>) => Promise<any>}
   */
  insist = async (send) => {
    const start = performance.now();
    while (performance.now() - start < PATIENCE_MS) {
      const { status, body } = await send().catch((error) => ({ status: 0, body: error.code }));
      if (status >= 400 && status < 500) throw new Error(`A write was refused: ${status} ${body}`);
      if (status >= 200 && status < 300) {
        this.acknowledged += 1;
        this.waits.push(performance.now() - start);
        return JSON.parse(String(body));
      }
      const cause = status ? `${status} ${JSON.parse(String(body)).code}` : body;
      this.failures[cause] = (this.failures[cause] ?? 0) + 1;
      await sleep(500 + 1000 * Math.random());
    }
    throw new Error('The portal did not come back');
  };

  /** What is not as it was acknowledged. */
  async losses() {
    const losses = [];
    for (const { client, url, version, text, file, number } of this.teachers) {
      const project = await client.json('GET', url);
      const stored = await client.send('GET', `${url}/files/${file?.id}`);
      const checks = {
        saves: project.version === version && project.submitted?.content.answers.resumen === text,
        file:
          file?.bytes.equals(stored.body) &&
          project.submitted?.content.documents.memoria.main === file.id,
        submission: project.registryNumber === number && project.submitted?.number === 1,
      };
      for (const [what, kept] of Object.entries(checks)) if (!kept) losses.push(`${url}: ${what}`);
    }
    const [{ whole }] = await this.network.query(
      `SELECT count(DISTINCT registry_number) = count(*) AND max(registry_number) = count(*) AS whole
       FROM project WHERE convocatoria_id = ${OPEN_CALL} AND registry_number IS NOT NULL`,
    );
    return whole ? losses : [...losses, 'a gap or a repeat in the registry numbers'];
  }
}
