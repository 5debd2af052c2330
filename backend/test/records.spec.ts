import { afterEach, describe, expect, it, jest } from '@jest/globals';
import { SchedulerRegistry } from '@nestjs/schedule';
import pg from 'pg';
import { AuditService } from '#audit/audit.service';
import { claimDatabase } from '#settings/claim-database';
import { publishedConvocatoria } from './support/convocatorias.js';
import { assignedEvaluation, sentEvaluation } from './support/evaluations.js';
import { eventually } from './support/eventually.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { NOW, usePortal } from './support/portal.js';
import { admittedProject, completeDraft, submit, submittedProject } from './support/projects.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal({ silent: true });
afterEach(() => void jest.restoreAllMocks());

/** Timers query on their own, and would be counted with whichever request they fell in. */
async function stopTimers() {
  const timers = portal.app.get(SchedulerRegistry);
  for (const name of timers.getIntervals()) timers.deleteInterval(name);
  for (const job of timers.getCronJobs().values()) await job.stop();
}

// First, while each list can still have a single row.
it('runs as many queries for a list of one row as for a list of many', async () => {
  await stopTimers();
  const convocatoria = await publishedConvocatoria(portal);
  const reader = await portal.signedIn(['administrador', 'evaluador']);
  const addRows = async () => {
    const project = await admittedProject(portal, { convocatoria });
    await sentEvaluation(portal, project);
    await assignedEvaluation(portal, project, reader);
    await pendingSubsanacion(portal, project);
    await completeDraft(portal, { owner: reader });
    return project;
  };
  const { id } = await addRows();
  const lists = [
    ...[
      'proyectos',
      'subsanation-requests',
      'evaluations',
      'assignments',
      'users',
      'convocatorias',
    ],
    ...[
      `proyectos/${id}/candidates`,
      `convocatorias/${convocatoria.id}/ranking`,
      'dashboard/tasks',
    ],
  ];
  const query = jest.spyOn(pg.Client.prototype, 'query');
  const measure = async (list: string) => {
    query.mockClear();
    const body = await bodyOf(reader.get(`/api/${list}`));
    // A new connection sets itself up whenever it likes. Rows that are not yet remembered are read
    // in one statement, after the one that asks for their versions, which is counted.
    const isExtra = (sql: string) => /SET jit|AS version FROM/.test(sql);
    const own = query.mock.calls.filter(([sql]) => !isExtra(sql.text ?? sql));
    return { list, rows: (body.items ?? body).length, queries: own.length };
  };

  const few = [];
  for (const list of lists) few.push(await measure(list));
  for (let n = 0; n < 3; n += 1) await addRows();
  for (const { list, rows, queries } of few) {
    const many = await measure(list);
    expect(many).toMatchObject({ list, queries });
    expect(many.rows).toBeGreaterThan(rows);
    expect(queries).toBeGreaterThan(0);
  }
});

describe('the audit log', () => {
  it('says who did what, as which role, and when', async () => {
    const { id, owner, url } = await admittedProject(portal);
    const entries = await portal.database.query(
      'SELECT action, actor_id, role, at FROM audit_entry WHERE project_id = $1 ORDER BY id',
      [id],
    );
    expect(entries.map(Object.values)).toEqual([
      ['proyecto.create', owner.id, 'presentador', new Date(NOW)],
      ['proyecto.attach', owner.id, 'presentador', new Date(NOW)],
      ['proyecto.presentar', owner.id, 'presentador', new Date(NOW)],
      ['proyecto.admitir', portal.coordinador.id, 'coordinador', new Date(NOW)],
    ]);
    expect((await bodyOf(owner.get(`${url}/history`)))[0]).toMatchObject({
      description: 'Proyecto admitido',
      by: `Nombre ${portal.coordinador.username}`,
    });
  });

  it('stands or falls with its command, which then leaves no gap in the registry', async () => {
    const draft = await completeDraft(portal);
    const history = await bodyOf(draft.owner.get(`${draft.url}/history`));
    const audit = portal.app.get(AuditService);
    const record = audit.record.bind(audit);
    jest.spyOn(audit, 'record').mockImplementationOnce(async (...entry) => {
      await record(...entry);
      throw new Error('A failure after the entry was written');
    });

    expect((await submit(draft)).body).toEqual({
      statusCode: 500,
      code: 'internal_error',
      message: 'Error interno',
    });
    expect((await bodyOf(draft.owner.get(draft.url))).status).toBe('borrador');
    expect(await bodyOf(draft.owner.get(`${draft.url}/history`))).toEqual(history);
    expect(await bodyOf(submit(draft))).toMatchObject({
      registryNumber: 1,
      submitted: { number: 1 },
    });
  });
});

describe('the database', () => {
  it('going away in mid command is a 503, and the retry works', async () => {
    const draft = await completeDraft(portal);
    jest.spyOn(portal.app.get(AuditService), 'record').mockImplementationOnce(async (tx) => {
      const [{ pid }] = await tx.query('SELECT pg_backend_pid() AS pid');
      await portal.database.query('SELECT pg_terminate_backend($1)', [pid]);
      await eventually(() => expect(tx.queryRunner?.isReleased).toBe(true));
    });
    await expectRefusal(submit(draft), 503, 'unavailable');
    expect((await bodyOf(submit(draft))).registryNumber).toBe(1);
  });

  it.each([
    `UPDATE audit_entry SET note = 'x'`,
    'DELETE FROM audit_entry',
    'TRUNCATE audit_entry',
    `UPDATE project_version SET title = 'x'`,
    'DELETE FROM project_version',
    'UPDATE form_version SET number = 9',
    `UPDATE stored_file SET name = 'x'`,
  ])('refuses %s', async (statement) => {
    await submittedProject(portal);
    await expect(portal.database.query(statement)).rejects.toThrow('cannot be changed');
  });

  it('runs queries without compiling them', async () => {
    expect(await portal.database.query('SHOW jit')).toEqual([{ jit: 'off' }]);
  });

  it('has the schema that the entities describe', async () => {
    const { upQueries } = await portal.database.driver.createSchemaBuilder().log();
    expect(upQueries.map(({ query }) => query)).toEqual([]);
  });
});

describe('a real portal', () => {
  it('has no sample accounts, and a clock that nobody moves', async () => {
    await expectRefusal(portal.anonymous().get('/api/demo/accounts'), 404, 'not_found');
    await expectRefusal(
      portal.administrador.post('/api/demo/clock').send({ days: 1 }),
      404,
      'not_found',
    );
    expect(await bodyOf(portal.anonymous().get('/api/portal'))).toMatchObject({
      demo: false,
      zone: 'Atlantic/Canary',
      now: '2026-03-02T10:00:00.000Z',
    });
  });

  it('refuses to take the sample data', async () => {
    await expect(claimDatabase(portal.database, portal.keys, true)).rejects.toThrow('datos reales');
  });
});
