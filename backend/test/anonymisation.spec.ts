import { beforeAll, expect, it, jest } from '@jest/globals';
import { ERASURES } from '#anonymisation/erasures';
import { AuditService } from '#audit/audit.service';
import { checkAccounts } from '#backup/check-accounts';
import { checkSeals, checkVersions } from '#backup/check-digests';
import { DrawnDocuments } from '#files/drawn-documents.service';
import { FileJobRunner } from '#files/jobs/file-job-runner';
import { Replies } from '#gara/chat/replies.service';
import { Consultations } from '#gara/providers/consultations.service';
import { Papers } from '#official/papers.service';
import { FileStore } from '#platform/storage/file-store';
import { ProjectDocuments } from '#proyectos/documents/documents.service';
import { DeadlineJob } from '#work/deadline-job';
import { publishedConvocatoria } from './support/convocatorias.js';
import { csvOf, textOf } from './support/downloads.js';
import { unpackedRecord } from './support/file-jobs.js';
import { company, member } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { ask } from './support/gara.js';
import { IDENTITY, markedProject, OTHER_READING } from './support/marked-project.js';
import { usePortal } from './support/portal.js';
import { completeDraft, save, submit } from './support/projects.js';
import { points, rubricOf, WITH_MERITS } from './support/rubrics.js';
import { operationsFor, readEverything, sightings } from './support/walk.js';

const portal = usePortal({ sample: true });
const [PROVISIONAL, RESOLVED, IN_EXECUTION, ARCHIVED] = [5, 6, 8, 9];

const sql = (text: string, ...values: unknown[]) => portal.database.query(text, values);
const column = async (text: string) => (await sql(text)).flatMap(Object.values);
const get = (path: string) => bodyOf(portal.administrador.get(`/api/${path}`));
const preview = (id: number) => portal.administrador.get(`/api/convocatorias/${id}/anonymisation`);
const anonymise = (id: number, query = {}) =>
  portal.administrador.post(`/api/convocatorias/${id}/anonymisation`).query(query);

/** Each table as one text, but for those named. */
async function tablesBut(...spared: string[]) {
  const tables = await column(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
  const texts = new Map<string, string>();
  for (const table of tables.filter((name) => !spared.includes(name)))
    texts.set(table, JSON.stringify(await sql(`TABLE "${table}"`)));
  return texts;
}

/** Starts a request, and stops it once `method` has its result. What it returns lets the request end. */
async function heldAt<Reply>(
  service: any,
  method: string,
  request: () => Promise<Reply>,
  work = service[method].bind(service),
) {
  let [reach, release] = [() => {}, () => {}];
  const reached = new Promise<void>((resolve) => (reach = resolve));
  const spy = jest.spyOn(service, method).mockImplementationOnce(async (...given) => {
    const result = await work(...given);
    await new Promise<void>((resolve) => ((release = resolve), reach()));
    return result;
  });
  const reply = request();
  await Promise.race([reached, reply]).finally(() => spy.mockRestore());
  return () => (release(), reply);
}

beforeAll(async () => {
  portal.administrador = await portal.signIn('administrador', 'demo-red-fp');
  portal.coordinador = await portal.signIn('coordinador', 'demo-red-fp');
  portal.centerId = 1;
});

it('has decided about every table that hangs from a project or a call, and every account in them', async () => {
  const READ_AS_JSON = ['committee_meeting', 'list_entry'];
  const FOLLOWS_BY_TRIGGER = ['project_words'];
  const NOT_THE_CALLS = ['bases_reading', 'partner_search'];
  const NAME_NOBODY = `call_file call_stationery closure execution_plan frozen_merit ledger_standing
    project_term project_type registry_counter reported_figure rubric`.split(/\s+/);
  const tables = await column(
    `SELECT DISTINCT table_name FROM information_schema.columns
     WHERE table_schema = 'public' AND column_name IN ('project_id', 'convocatoria_id') ORDER BY 1`,
  );
  const undecided = tables.filter((name) => !ERASURES.some(({ table }) => table === name));
  expect(undecided).toEqual(
    [...READ_AS_JSON, ...FOLLOWS_BY_TRIGGER, ...NOT_THE_CALLS, ...NAME_NOBODY].sort(),
  );

  const accounts = await sql(
    `SELECT conrelid::regclass::text AS table, attname AS name FROM pg_constraint
     JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1] WHERE confrelid = 'app_user'::regclass`,
  );
  const kept = accounts.filter(({ table, name }) => {
    const erasures = ERASURES.filter((erasure) => erasure.table === table);
    const goes = ({ go, people, set }: any) => go || people?.includes(name) || set?.[name];
    return erasures.length > 0 && !erasures.some(goes);
  });
  // Only staff can be in these.
  expect(kept.map(({ name }) => name).sort()).toEqual([
    ...['decided_by_id', 'filed_by_id', 'published_by_id', 'recorded_by_id', 'validated_by_id'],
  ]);
});

it('takes only a call that has ended, once, as it was previewed, and touches no other', async () => {
  await expectRefusal(preview(RESOLVED), 409, 'invalid_state');
  await expectRefusal(anonymise(RESOLVED), 409, 'invalid_state');
  const shown = await bodyOf(preview(ARCHIVED));
  const { items, total } = await get(`proyectos?convocatoriaId=${ARCHIVED}`);
  const [certificate] = await sql(
    `SELECT certificate.* FROM certificate JOIN project ON project.id = project_id WHERE convocatoria_id = ${ARCHIVED}`,
  );
  const list = () => textOf(portal.administrador.get(`/api/convocatorias/${ARCHIVED}/lists/2/pdf`));
  expect(await list()).toContain(items[0].owner.name.split(' ')[1]);
  const others = async () => [
    await get(`proyectos?convocatoriaId=${RESOLVED}`),
    await sql(
      `SELECT * FROM project_version WHERE project_id <> ALL($1) ORDER BY id`,
      items.map(({ id }) => id),
    ),
    await sql(
      `SELECT * FROM notice WHERE created_at > now() - '2 years'::interval AND path LIKE '/convocatorias/${RESOLVED}/%' ORDER BY id`,
    ),
  ];
  const [before, files] = [await others(), await column('SELECT id FROM stored_file')];

  const certified = () => textOf(portal.administrador.get(`/api/certificates/${certificate.id}`));
  const drawnMeanwhile = await heldAt(portal.app.get(Papers), 'picturesOf', certified);

  await expectRefusal(anonymise(ARCHIVED, { seen: 'otro' }), 409, 'stale_version');
  const twice = await Promise.all([1, 2].map(() => anonymise(ARCHIVED, { seen: shown.stamp })));
  expect(twice.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect(shown.projects).toBe(total);
  expect(await column('SELECT id FROM stored_file')).toHaveLength(files.length - shown.files);
  expect(await others()).toEqual(before);
  expect(await list()).not.toContain(items[0].owner.name.split(' ')[1]);

  // What was being drawn is neither shared with a later request nor stored.
  const drawn = portal.app.get(DrawnDocuments);
  jest.spyOn(drawn, 'kept').mockImplementationOnce((...given) => {
    void drawnMeanwhile();
    return DrawnDocuments.prototype.kept.apply(drawn, given);
  });
  expect(await certified()).not.toContain(certificate.content.name);
  expect(await drawnMeanwhile()).toContain(certificate.content.name);
  expect(await certified()).not.toContain(certificate.content.name);

  const checked = await bodyOf(
    portal.anonymous().get(`/api/documents/${certificate.verification_code}`),
  );
  expect(checked.caveat).toContain('se ha anonimizado');
  expect(checked.facts.map(({ label }) => label)).not.toContain('Iniciales');
  const revoke = portal.coordinador.post(`/api/certificates/${certificate.id}/revoke`);
  await expectRefusal(revoke.send({ reason: 'Un error.' }), 409, 'invalid_state');
  await expect(sql(`UPDATE project_version SET title = ''`)).rejects.toThrow('cannot be changed');
  const copy = await bodyOf(portal.administrador.post(`/api/convocatorias/${ARCHIVED}/duplicate`));
  expect(
    await sql('SELECT anonymised_at, committee FROM convocatoria WHERE id = $1', copy.id),
  ).toEqual([{ anonymised_at: null, committee: [] }]);
});

it('leaves no trace of whatever was typed or attached, anywhere in the database', async () => {
  const { project, sendOther } = await markedProject(portal);
  await sendOther();
  const { id, url } = project.convocatoria;
  await bodyOf(portal.administrador.post(`${url}/annul`).send({ reason: 'Sin crédito.' }));
  const NOT_PEOPLE = /zq(lead|partner|\w+center|company|leadmail)qz|^7\d0420001$/;
  const markers = [...IDENTITY, ...OTHER_READING.slice(0, 2)].filter(
    (mark) => !NOT_PEOPLE.test(mark),
  );
  expect(sightings(await tablesBut('app_user'), markers)).not.toEqual([]);

  await bodyOf(anonymise(id));
  expect(sightings(await tablesBut('app_user'), markers)).toEqual([]);
  expect((await bodyOf(project.owner.get('/api/proyectos'))).total).toBe(0);
  await expectRefusal(project.owner.get(project.url), 404, 'not_found');
});

const annul = ({ url }: { url: string }) =>
  bodyOf(portal.administrador.post(`${url}/annul`).send({ reason: 'Sin crédito.' }));

it('stores no receipt, reply, review or file check that was made from what it erased', async () => {
  const sent = await completeDraft(portal);
  const { convocatoria } = sent;
  const draft = await completeDraft(portal, { convocatoria });
  await bodyOf(submit(sent));
  const [key] = await column(
    `SELECT storage_key FROM stored_file JOIN attachment ON file_id = id WHERE project_id = ${sent.id}`,
  );
  await portal.app.get(FileStore).remove(key);
  await bodyOf(portal.administrador.post('/api/files/verifications'));
  await portal.app.get(FileJobRunner).drain();
  const leftovers = () =>
    column(`SELECT 'check' FROM file_job WHERE result::text LIKE '%${key}%'
      UNION SELECT 'pdf' FROM drawn_document
      UNION SELECT 'reply' FROM chat_message WHERE content = 'Zqdicho'
      UNION SELECT 'review' FROM draft_review WHERE project_id = ${draft.id}`);
  expect(await leftovers()).toContain('check');
  const said = { content: 'Zqdicho', outcome: 'searched', provider: null, citations: [] };
  const { app } = portal;
  const review = () => draft.owner.post(`${draft.url}/gara-review`).send({ provider: 'openai' });
  const underWay = [
    await heldAt(app.get(ProjectDocuments), 'factsOf', () =>
      textOf(sent.owner.get(`${sent.url}/receipt`)),
    ),
    await heldAt(
      app.get(Replies),
      'to',
      async () => (await bodyOf(ask(sent.owner))).content,
      () => said,
    ),
    await heldAt(
      app.get(Consultations),
      'ask',
      async () => (await review()).body.message,
      () => [],
    ),
  ];
  await annul(convocatoria);
  const commit = await heldAt(app.get(AuditService), 'record', () =>
    bodyOf(anonymise(convocatoria.id)),
  );
  await textOf(sent.owner.get(`${sent.url}/pdf`)).finally(commit);

  const [receipt, ...others] = await Promise.all(underWay.map((end) => end()));
  expect(await leftovers()).toEqual([]);
  expect(receipt).toContain('Justificante');
  for (const reply of others) expect(reply).toContain('Se ha anonimizado una convocatoria');
});

it.each([true, false])(
  'keeps the merits, and not the names that they counted (validated: %s)',
  async (isValidated) => {
    const convocatoria = await publishedConvocatoria(portal);
    const scope = { convocatoriaId: convocatoria.id, projectTypeIds: [convocatoria.typeId] };
    const answered = { id: 'memoria', title: 'Memoria', source: 'answer', fieldId: 'memoria' };
    const rubric = rubricOf([points('calidad', 84)], {
      merits: [
        ...WITH_MERITS.merits,
        { ...answered, scale: 'per_unit', pointsPerUnit: 2, maxPoints: 2 },
      ],
    });
    await bodyOf(portal.administrador.post('/api/rubrics').send({ ...rubric, ...scope }));
    const project = await completeDraft(portal, { convocatoria });
    const partners = [company('Zqautonoma Pérez', { taxId: '12345678Z' })];
    await bodyOf(save(project, { partners, team: [member('zqdocente@example.org')] }));
    await bodyOf(submit(project));
    await bodyOf(portal.coordinador.post(`${project.url}/admit`));
    const corrections = [{ meritId: 'empresas', points: 0, reason: 'No es una empresa.' }];
    if (isValidated)
      await bodyOf(portal.coordinador.post(`${project.url}/merits/validate`).send({ corrections }));
    await annul(convocatoria);
    const merits = async () =>
      (await get(`proyectos/${project.id}/merits`)).items.map(({ status, points }) => [
        status,
        points,
      ]);
    const before = await merits();
    expect(before.at(-1)).toEqual([isValidated ? 'validado' : 'pendiente', 2]);

    await bodyOf(anonymise(convocatoria.id));
    expect([await merits(), sightings(await tablesBut(), ['Zqautonoma'])]).toEqual([before, []]);
  },
);

it('leaves the notices and the mail of a project of another call that has the same title', async () => {
  const sent = async () => {
    const project = await completeDraft(portal, { changes: { title: 'Un título repetido' } });
    await bodyOf(submit(project));
    return project;
  };
  const [earlier, later] = [await sent(), await sent()];
  const toldTo = ({ owner }: typeof later) =>
    sql(
      `SELECT title FROM notice WHERE user_id = $1 UNION ALL SELECT subject FROM mail WHERE user_id = $1 ORDER BY 1`,
      owner.id,
    );
  const before = await toldTo(later);
  expect(before).not.toEqual([]);
  await annul(earlier.convocatoria);

  await bodyOf(anonymise(earlier.convocatoria.id));
  expect([await toldTo(earlier), await toldTo(later)]).toEqual([[], before]);
});

it("keeps the figures and the public cards of the sample's whole year, and none of its teachers", async () => {
  // It is a shortcut to calls that hold every kind of record, some of them half done.
  await sql(`UPDATE convocatoria SET stage = 'archivada' WHERE stage = 'resuelta'`);
  await sql(
    `UPDATE convocatoria SET stage = 'anulada' WHERE stage IN ('publicada', 'provisional')`,
  );
  const ended = await column(
    `SELECT id FROM convocatoria WHERE stage <> 'borrador' AND anonymised_at IS NULL`,
  );
  for (const id of ended)
    await sql(
      `INSERT INTO audit_entry (at, action, subject_id) VALUES ($1, 'convocatoria.archivar', $2)`,
      portal.clock.now(),
      id,
    );
  // The search for partners belongs to no call, and goes with its author's account.
  await sql(`DELETE FROM notice WHERE path LIKE '/socios%'`);
  await sql(`DELETE FROM mail WHERE content LIKE '%/socios%'`);
  const people = await sql(
    `SELECT member ->> 'name' AS name, member ->> 'email' AS email, member ->> 'taxId' AS "taxId"
     FROM project_version, jsonb_array_elements(team) member WHERE member ->> 'email' NOT LIKE '%.invalid'
     UNION SELECT first_name || ' ' || last_name, email, '' FROM app_user
     WHERE deleted_at IS NULL AND id NOT IN (SELECT user_id FROM role_assignment WHERE role = 'coordinador')
       AND id IN (SELECT owner_id FROM project UNION SELECT evaluator_id FROM evaluation)`,
  );
  const figures = async () => {
    const shown: unknown[] = [await get('reports')];
    for (const id of [RESOLVED, IN_EXECUTION]) {
      shown.push(await get(`reports?convocatoriaId=${id}`));
      const { items } = await get(`convocatorias/${id}/ranking`);
      shown.push(items.map(({ projectId, score, awarded }) => [projectId, score, awarded]));
    }
    shown.push(
      await csvOf(
        portal.administrador.get(`/api/convocatorias/${IN_EXECUTION}/ledger/export?format=csv`),
      ),
    );
    // A card stops taking messages, since it no longer has an owner to pass them to.
    for (const { id } of (await get('public/proyectos')).items)
      shown.push({ ...(await get(`public/proyectos/${id}`)), takesMessages: undefined });
    return shown;
  };
  const before = await figures();
  await portal.app.get(DeadlineJob).runNow();

  for (const id of ended) await bodyOf(anonymise(id));
  expect(await figures()).toEqual(before);
  const markers = people
    .flatMap(Object.values)
    .filter(Boolean)
    .map((text: string) => text.replace(/\s/g, ''));
  expect(sightings(await tablesBut('app_user'), [...new Set(markers)])).toEqual([]);
  const { manager } = portal.database;
  for (const check of [await checkVersions(manager), await checkSeals(manager, portal.keys)])
    expect(check).toEqual({ checked: expect.any(Number), faults: [] });
  expect(await checkAccounts(manager)).toEqual([]);
  const notices = await column('SELECT id FROM notice');
  await portal.app.get(DeadlineJob).runNow();
  expect(await column('SELECT id FROM notice')).toEqual(notices);

  // Whatever staff can open of it still opens: `readEverything` fails on a 500.
  const one = (from: string) => column(`SELECT ${from} ORDER BY 1 DESC LIMIT 1`);
  const ids = {
    convocatorias: [IN_EXECUTION],
    proyectos: [
      ...(await one('project_id FROM project_change')),
      ...(await one('project_id FROM subsanacion')),
    ],
    evaluations: await one('id FROM evaluation'),
    'subsanation-requests': await one('id FROM subsanacion'),
    deliveries: await one(`id FROM delivery WHERE status = 'aprobada'`),
    certificates: await one('id FROM certificate'),
    ...{ lists: [2], versions: [1] },
  };
  const ofCalls = operationsFor('administrador').filter(({ path }) =>
    Object.keys(ids).some((name) => path.startsWith(`/api/${name}/{`)),
  );
  const replies = await readEverything(portal.administrador, ofCalls, ids);
  expect([...replies.values()].filter((reply) => reply.startsWith('200')).length).toBeGreaterThan(
    50,
  );
  expect((await unpackedRecord(portal, PROVISIONAL)).record.status).toBe('done');
});
