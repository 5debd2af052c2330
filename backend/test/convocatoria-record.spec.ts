import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, it, jest } from '@jest/globals';
import { extractText } from 'unpdf';
import { FileJobs } from '#files/jobs/file-jobs.service';
import { ProjectExpediente } from '#proyectos/expediente';
import {
  convocatoriaWithForm,
  draftConvocatoria,
  publishedConvocatoria,
} from './support/convocatorias.js';
import { scoredProject } from './support/evaluations.js';
import { eventually } from './support/eventually.js';
import { exportRecord, runFileJobs, storageKeyOf, unpackedRecord } from './support/file-jobs.js';
import { field, formPlus } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { completeDraft, save, submit, submittedProject, upload } from './support/projects.js';
import { PDF } from './support/samples.js';
import { answeredSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal({ silent: true });
const FOLDER = 'proyectos/0001 Huerto solar';

const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');
const textIn = async (pdf?: Buffer) =>
  (await extractText(new Uint8Array(pdf!), { mergePages: true })).text.replace(/\s+/g, ' ');
const start = (convocatoriaId: number) =>
  portal.administrador.post('/api/files/exports').send({ convocatoriaId });

beforeEach(async () => {
  jest.restoreAllMocks();
  await portal.database.query('DELETE FROM file_job');
});

it('holds files with awkward, long and repeated names, under paths that Windows opens', async () => {
  const names = [
    'Memoria año Ñ (1).pdf',
    `${'largo '.repeat(41)}.pdf`,
    `${'largo '.repeat(40)}otros.pdf`,
    'acta.pdf',
    'acta.pdf',
    'ACTA.pdf',
    'aux.pdf',
    'a:b?.pdf',
  ];
  const convocatoria = await convocatoriaWithForm(
    portal,
    formPlus(...names.map((_name, index) => field(`f${index}`, 'file'))),
  );
  const project = await completeDraft(portal, {
    convocatoria,
    changes: { title: `¿Ł/ș: "€"? ${'muy largo '.repeat(15)}` },
  });
  const answers = {};
  for (const [index, name] of names.entries())
    answers[`f${index}`] = (
      await bodyOf(upload(project, name, Buffer.concat([PDF, Buffer.from([index])])))
    ).id;
  await bodyOf(save(project, { answers }));
  await bodyOf(submit(project));

  const { files, paths, bytes, record } = await unpackedRecord(portal, convocatoria.id);
  const attached = paths.filter((one) => one.includes('/adjuntos/'));
  expect(attached.map((one) => path.basename(one))).toEqual([
    ...[
      'memoria.pdf',
      'Memoria año Ñ (1).pdf',
      `${'largo '.repeat(12)}larg.pdf`,
      `${'largo '.repeat(12)}larg (2).pdf`,
    ],
    ...['acta.pdf', 'acta (2).pdf', 'ACTA (3).pdf', '_aux.pdf', 'a-b-.pdf'],
  ]);
  expect(attached.slice(1).map((one) => files.get(one)!.at(-1))).toEqual([...names.keys()]);
  for (const one of paths) {
    expect(one).not.toMatch(/[\\:*?"<>|]|[ .](\/|$)/);
    expect(one.length).toBeLessThan(165);
  }

  const listed = paths.filter((one) => one !== 'SHA256SUMS.txt');
  expect(files.get('SHA256SUMS.txt')!.toString()).toBe(
    listed.map((one) => `${sha256(files.get(one)!)}  ${one}\n`).join(''),
  );
  expect(files.get('indice.csv')!.toString()).toContain(
    `;${names[1]};${PDF.length + 1};${sha256(files.get(attached[2])!)};`,
  );
  expect(record).toMatchObject({
    done: 1,
    total: 1,
    result: { files: paths.length, size: bytes.length, sha256: sha256(bytes), problems: [] },
  });
});

it('holds every version, request and reading, and nothing that was not sent', async () => {
  const project = await scoredProject(portal);
  const title = 'Łódź și 5 € → Москва';
  await bodyOf(
    verify(portal.coordinador, await answeredSubsanacion(portal, project, ['title'], { title })),
  );
  await bodyOf(upload(project, 'sin enviar.pdf'));
  await completeDraft(portal, { convocatoria: project.convocatoria });

  const { files, paths } = await unpackedRecord(portal, project.convocatoria.id);
  const folder = `proyectos/0001 ${title}`;
  expect(paths).toEqual([
    ...[
      'notificaciones.pdf',
      ...[
        'otras versiones/solicitud-v1.pdf',
        'justificantes/justificante-v1.pdf',
        'solicitud-v2.pdf',
        'justificantes/justificante-v2.pdf',
        'adjuntos/memoria.pdf',
        'historial.xlsx',
      ],
      ...[
        'subsanaciones/subsanacion-1.pdf',
        'evaluaciones/evaluacion-1.pdf',
        'evaluaciones/evaluacion-2.pdf',
      ],
    ].map((name) => `${folder}/${name}`),
    ...[
      'convocatoria/bases.txt',
      'convocatoria/historial.xlsx',
      'convocatoria/notificaciones.xlsx',
      'proyectos/proyectos.xlsx',
      'proyectos/presupuestos.xlsx',
    ],
    ...['LEEME.txt', 'indice.csv', 'SHA256SUMS.txt'],
  ]);
  expect(await textIn(files.get(`${folder}/subsanaciones/subsanacion-1.pdf`))).toContain(
    `Antes Huerto solar Después ${title} Decisión Se acepta`,
  );
});

it('goes on past a missing and an altered file, and says so', async () => {
  const missing = await submittedProject(portal);
  const altered = await submittedProject(portal, { convocatoria: missing.convocatoria });
  fs.rmSync(path.join(portal.filesFolder, await storageKeyOf(portal, missing.fileId)));
  fs.appendFileSync(path.join(portal.filesFolder, await storageKeyOf(portal, altered.fileId)), 'x');

  const { record, files } = await unpackedRecord(portal, missing.convocatoria.id);
  expect(record.result.problems).toEqual([
    `${FOLDER}/adjuntos/memoria.pdf: Falta en el almacén. Su huella al subirlo era ${sha256(PDF)}.`,
    expect.stringMatching(/^proyectos\/0002 .* No coincide/),
  ]);
  for (const name of ['LEEME.txt', 'indice.csv'])
    expect(files.get(name)!.toString()).toMatch(/Falta en el almacén[^]+No coincide/);
});

it("keeps the readings of their own project from an administrador, and each one's exports from the others", async () => {
  const owner = await portal.signedIn(['administrador', 'presentador']);
  const project = await scoredProject(portal, { owner });
  const { paths, record } = await unpackedRecord(portal, project.convocatoria.id, owner);
  expect(paths.filter((one) => one.includes('evaluacion'))).toEqual([]);
  expect(record.result.problems).toEqual([expect.stringContaining('participa en el proyecto')]);

  const { id } = await exportRecord(portal, project.convocatoria.id);
  await expectRefusal(owner.get(`/api/files/exports/${id}/zip`), 404, 'not_found');
  await expectRefusal(owner.delete(`/api/files/exports/${id}`), 404, 'not_found');
  expect(await bodyOf(owner.get('/api/files/exports'))).toMatchObject([{ id: record.id }]);
});

it('reports its progress, is one job however often it is asked for, and stops when cancelled', async () => {
  const { convocatoria } = await submittedProject(portal);
  for (let count = 0; count < 2; count++) await submittedProject(portal, { convocatoria });
  const stored = fs.readdirSync(portal.filesFolder);
  let release = () => {};
  const write = jest
    .spyOn(portal.app.get(ProjectExpediente), 'ofProject')
    .mockResolvedValueOnce()
    .mockImplementationOnce(() => new Promise<void>((resolve) => (release = resolve)));

  const { id } = await bodyOf(start(convocatoria.id));
  const running = runFileJobs(portal);
  await eventually(async () =>
    expect(await bodyOf(start(convocatoria.id))).toMatchObject({
      id,
      status: 'running',
      done: 1,
      total: 3,
    }),
  );
  await expectRefusal(
    portal.administrador.get(`/api/files/exports/${id}/zip`),
    409,
    'invalid_state',
  );
  await bodyOf(portal.administrador.delete(`/api/files/exports/${id}`));
  release();
  await running;
  expect(write).toHaveBeenCalled();
  expect(await bodyOf(portal.administrador.get('/api/files/exports'))).toEqual([]);
  expect(fs.readdirSync(portal.filesFolder)).toEqual(stored);
});

it('leaves no ZIP behind when a document cannot be made', async () => {
  const { convocatoria } = await submittedProject(portal);
  const stored = fs.readdirSync(portal.filesFolder);
  jest
    .spyOn(portal.app.get(ProjectExpediente), 'ofProject')
    .mockRejectedValueOnce(new Error('a secret detail'));
  expect(await exportRecord(portal, convocatoria.id)).toMatchObject({
    status: 'failed',
    failure: 'Error interno',
    result: null,
  });
  expect(fs.readdirSync(portal.filesFolder)).toEqual(stored);
});

it('says that the disk filled up, and not what followed from it', async () => {
  const { convocatoria } = await submittedProject(portal);
  jest.spyOn(portal.files, 'put').mockImplementationOnce(async (_key, content) => {
    for await (const chunk of content) if (chunk.length > 0) break;
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });
  expect((await exportRecord(portal, convocatoria.id)).failure).toBe(
    'El servidor se ha quedado sin espacio.',
  );
});

it.each([
  [1, 'done'],
  [3, 'failed'],
])(
  'takes up a job whose process died on attempt %i, once its lease ends',
  async (attempt, status) => {
    const convocatoria = await publishedConvocatoria(portal);
    await portal.database.query(
      `INSERT INTO file_job (kind, status, requested_by_id, convocatoria_id, attempt, leased_until, requested_at)
     VALUES ('export', 'running', $1, $2, $3, '2026-03-02T10:01Z', now())`,
      [portal.administrador.id, convocatoria.id, attempt],
    );
    expect((await exportRecord(portal, convocatoria.id)).status).toBe('running');
    await portal.travelTo('2026-03-02T10:02Z');
    await runFileJobs(portal);
    expect(await bodyOf(portal.administrador.get('/api/files/exports'))).toMatchObject([
      { status },
    ]);
  },
);

it('keeps ten exports for a week, and makes none of a draft', async () => {
  await expectRefusal(start((await draftConvocatoria(portal)).id), 409, 'invalid_state');
  await expectRefusal(start(999_999), 404, 'not_found');
  const convocatoria = await publishedConvocatoria(portal);
  const stored = fs.readdirSync(portal.filesFolder);
  for (let count = 0; count < 10; count++) await exportRecord(portal, convocatoria.id);
  await expectRefusal(start(convocatoria.id), 409, 'too_many_exports');

  for (const [instant, kept] of [
    ['2026-03-09T09:59Z', 10],
    ['2026-03-09T10:01Z', 0],
  ] as const) {
    await portal.travelTo(instant);
    await portal.app.get(FileJobs).dropOldExports();
    expect(await bodyOf(portal.administrador.get('/api/files/exports'))).toHaveLength(kept);
  }
  expect(fs.readdirSync(portal.filesFolder)).toEqual(stored);
});
