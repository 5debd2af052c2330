// A portal with the sample data, grown in SQL: the call under evaluation has its projects copied,
// with their versions, files, requests, readings and history, each for a new owner.
import fs from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { importBuilt } from '../lib/run.mjs';
import { PortalProcess } from '../lib/portal-process.mjs';
import { Client } from './client.mjs';

export const EVALUATED_CALL = 1;
export const OPEN_CALL = 2;
/** Every project of this one is settled, so its lists can be published. */
export const PROVISIONAL_CALL = 5;
export const RESOLVED_CALL = 6;

export const USUAL = { projects: 500, users: 2000 };
export const LARGE = { projects: 5000, users: 20_000 };
/** Twenty titles have them, whatever the network's size. */
export const RARE_WORDS = 'apicultura urbana';
/** The portal chooses how many workers it has, unless the benchmark is run with WORKERS. */
export const AS_INSTALLED = { WORKERS: process.env.WORKERS ?? '' };

/** More than any id that is copied, so that copy number `n` of a row has the id `id + n * STEP`. */
const STEP = 1000;
const FIRST_TEACHER = 1000;

/** @type {(column: string) => string} */
const moved = (column) => `${column} + n * ${STEP}`;

const VERSION_COLUMN = /^version_in_force_id$|(?<!^form)_version_id$/;

const DOCUMENTS = `coalesce((SELECT jsonb_object_agg(key,
  (SELECT jsonb_object_agg(slot, ${moved('file::integer')}) FROM jsonb_each_text(value) slots (slot, file)))
  FROM jsonb_each(documents)), '{}')`;

/** @typedef {{ projects: number, users: number, call?: number }} Size submitted projects in one call, and accounts */

export class Network {
  /** @param {PortalProcess} portal */
  constructor(portal) {
    this.portal = portal;
  }

  /**
   * @param {Size} size
   * @param {Record<string, string>} settings
   */
  static async of(size, settings = {}) {
    const portal = await PortalProcess.on({ ...AS_INSTALLED, ...settings });
    await portal.start('--demo');
    const network = new Network(portal);
    await network.grow(size);
    return network;
  }

  get folder() {
    return path.join(this.portal.settings.DATA_DIR, 'demo');
  }

  /** Its private cluster takes a new port at each start. */
  get url() {
    const [password, pidFile] = ['postgres-password', 'postgres/postmaster.pid'].map((file) =>
      fs.readFileSync(path.join(this.folder, file), 'utf8'),
    );
    return `postgres://redfp:${password}@127.0.0.1:${pidFile?.split('\n')[3]}/postgres`;
  }

  /** @type {(sql: string, values?: unknown[]) => Promise<any[]>} */
  query = async (sql, values) => {
    const client = new pg.Client(this.url);
    await client.connect();
    return (await client.query(sql, values).finally(() => client.end())).rows;
  };

  /** @param {string} username a sample account, or `persona0`, `persona1`… */
  signIn(username) {
    return Client.signedIn(this.portal.url, username);
  }

  /** @param {Size} size */
  async grow({ projects, users, call = EVALUATED_CALL }) {
    const statements = [
      'SET session_replication_role = replica',
      'UPDATE convocatoria SET max_per_center = NULL',
      `UPDATE convocatoria SET credit = credit * ${Math.round(projects / 20)} WHERE id = ${call}`,
      `INSERT INTO app_user (id, username, password_hash, email, email_status, first_name, last_name, educational_center_id, created_at)
       SELECT ${FIRST_TEACHER} + n, 'persona' || n, password_hash, 'persona' || n || '@example.org', 'verified', 'Docente', 'Número ' || n, educational_center_id, created_at
       FROM app_user, generate_series(0, ${users - 1} - (SELECT count(*) FROM app_user)) n WHERE username = 'presentador'`,
      `INSERT INTO role_assignment (user_id, role) SELECT id, 'presentador' FROM app_user WHERE id >= ${FIRST_TEACHER}`,
      // The last ones also evaluate: one for every ten projects.
      `INSERT INTO role_assignment (user_id, role) SELECT id, 'evaluador' FROM app_user ORDER BY id DESC LIMIT ${projects / 10}`,
      `CREATE TEMP TABLE plan AS
       WITH model AS (SELECT id FROM project WHERE convocatoria_id = ${call} AND status <> 'borrador')
       SELECT id AS source, n, row_number() OVER (ORDER BY n, id) AS place FROM model, generate_series(1, ${projects}) n
       ORDER BY place LIMIT ${projects} - (SELECT count(*) FROM model)`,
      ...(await this.copies(call, projects / 10)),
      // The release has no such table.
      `DO $$ BEGIN IF to_regclass('project_words') IS NOT NULL THEN
         PERFORM refresh_project_words(ARRAY(SELECT id FROM project)); END IF; END $$`,
      `UPDATE registry_counter SET last_number = ${projects} WHERE convocatoria_id = ${call}`,
      ...['app_user', 'project', 'project_version', 'stored_file', 'evaluation', 'subsanacion'].map(
        (table) => `SELECT setval(pg_get_serial_sequence('${table}', 'id'), max(id)) FROM ${table}`,
      ),
    ];
    await this.query(statements.join(';\n'));
    await this.sealCopies();
    await this.query('VACUUM ANALYZE');
    const links = await this.query(
      `SELECT copy.storage_key AS copy, model.storage_key AS model
       FROM stored_file copy JOIN stored_file model ON model.id = copy.id % ${STEP} WHERE copy.id > ${STEP}`,
    );
    for (const { copy, model } of links)
      fs.linkSync(path.join(this.folder, 'files', model), path.join(this.folder, 'files', copy));
  }

  /** A seal covers the ids, so each copied reading would show as altered. */
  async sealCopies() {
    const { Keys } = await importBuilt('platform/keys/keys.js');
    const { sealedContent } = await importBuilt('evaluations/reading-rules.js');
    const keys = new Keys(fs.readFileSync(path.join(this.folder, 'secret-key'), 'utf8').trim());
    const sent = await this.query(
      `SELECT id, project_id AS "projectId", project_version_id AS "projectVersionId", rubric_id AS "rubricId",
         evaluator_id AS "evaluatorId", is_third AS "isThird", scores, comments,
         to_jsonb(evaluation) -> 'seals_comments' AS "sealsComments"
       FROM evaluation WHERE id > ${STEP} AND seal IS NOT NULL`,
    );
    const seals = sent.map((reading) => `(${reading.id}, '${keys.seal(sealedContent(reading))}')`);
    await this.query(`SET session_replication_role = replica;
      UPDATE evaluation SET seal = made.seal FROM (VALUES ${seals.join()}) made (id, seal) WHERE made.id = evaluation.id`);
  }

  /**
   * @param {number} call
   * @param {number} evaluators
   */
  async copies(call, evaluators) {
    const owner = `${FIRST_TEACHER} + place - 1`;
    const unique = (/** @type {string} */ column) => `md5(${column} || n)`;
    const ofProject = { on: 'project_id = source', project_id: moved('project_id') };
    /** @type {Record<string, { on: string } & Record<string, string | null>>} */
    const tables = {
      project: {
        ...{ on: 'id = source', id: moved('id'), owner_id: owner },
        title: `title || ' ' || n || CASE WHEN place <= 20 THEN ' y ${RARE_WORDS}' ELSE '' END`,
        registry_number: `place + (SELECT last_number FROM registry_counter WHERE convocatoria_id = ${call})`,
      },
      project_version: {
        ...{
          ...ofProject,
          id: moved('id'),
          documents: DOCUMENTS,
          receipt_code: unique('receipt_code'),
        },
        file_ids: `ARRAY(SELECT ${moved('file')} FROM unnest(file_ids) file)`,
      },
      working_copy: { ...ofProject, documents: DOCUMENTS },
      stored_file: {
        on: 'id IN (SELECT file_id FROM attachment WHERE project_id = source)',
        ...{ id: moved('id'), storage_key: unique('storage_key') },
      },
      attachment: { ...ofProject, file_id: moved('file_id') },
      team_link: {
        ...ofProject,
        id: null,
        user_id: `CASE WHEN user_id IS NOT NULL THEN ${owner} END`,
      },
      subsanacion: { ...ofProject, id: moved('id') },
      subsanacion_item: {
        on: 'subsanacion_id IN (SELECT id FROM subsanacion WHERE project_id = source)',
        ...{ id: null, subsanacion_id: moved('subsanacion_id') },
      },
      evaluation: {
        ...{ ...ofProject, id: moved('id') },
        evaluator_id: `(SELECT max(id) FROM app_user) - (place + evaluator_id) % ${evaluators}`,
      },
      ...(call === RESOLVED_CALL && {
        award: { ...ofProject, version_id: moved('version_id'), position: 'position + n * 10' },
        project_term: { ...ofProject, id: null },
        list_entry: {
          ...ofProject,
          row: `"row" || jsonb_build_object('projectId', ${moved('project_id')})`,
        },
      }),
      audit_entry: {
        ...{ ...ofProject, id: null },
        // With only the sample's few actors in the log, PostgreSQL would not use its index of them.
        actor_id: `CASE WHEN actor_id = (SELECT owner_id FROM project WHERE id = source) THEN ${owner} ELSE actor_id END`,
      },
    };
    const columns = await this.query(
      `SELECT table_name AS "table", column_name AS name FROM information_schema.columns
       WHERE table_schema = 'public' AND is_generated = 'NEVER'`,
    );
    return Object.entries(tables).map(([table, { on, ...changes }]) => {
      /** @type {string[]} */
      const names = columns
        .filter((column) => column.table === table && changes[column.name] !== null)
        .map(({ name }) => name);
      const values = names.map(
        (name) => changes[name] ?? (VERSION_COLUMN.test(name) ? moved(name) : `${table}."${name}"`),
      );
      return `INSERT INTO ${table} (${names.map((name) => `"${name}"`).join()}) SELECT ${values.join()} FROM ${table} JOIN plan ON ${on}`;
    });
  }
}
