import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from '@jest/globals';
import { enableTotp, updateUser } from './support/accounts.js';
import { bytesOf } from './support/downloads.js';
import { endorsedProject, endorsementOf, NO } from './support/endorsements.js';
import { sentEvaluation } from './support/evaluations.js';
import { runningProject } from './support/execution.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { askOn, say } from './support/network.js';
import { coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import { admittedProject, completeDraft, emptyDraft, upload } from './support/projects.js';
import { justify } from './support/resolution.js';
import { PDF } from './support/samples.js';
import { scratchFolder } from './support/scratch.js';
import { partsOf } from './support/signed-files.js';

// Nothing listens there, so every upload waits for the antivirus.
const portal = usePortal({ environment: { CLAMD_URL: `unix://${scratchFolder()}/clamd` } });

/** Each file's text by its path, in which a project's folder is `proyecto`. */
async function dataOf(person: Person): Promise<Record<string, string>> {
  const parts = await partsOf(await bytesOf(person.get('/api/user/data')));
  return Object.fromEntries(
    Object.entries(parts).map(([name, bytes]) => [
      name.replace(/^proyectos\/[^/]+/, 'proyecto'),
      Buffer.from(bytes, 'latin1').toString(),
    ]),
  );
}

it("gives an author their account and their project, with no secret and none of the staff's notes", async () => {
  const project = await runningProject(portal);
  const { owner } = project;
  await justify(project, 3000);
  await bodyOf(say(owner, project, 'Una duda mía'));
  await bodyOf(say(portal.coordinador, project, 'Nota reservada', { internal: true }));
  await bodyOf(owner.post('/api/user/settings').send({ openaiApiKey: 'clave-secreta-de-ia' }));
  const { secret } = await enableTotp(portal, owner);
  await emptyDraft(portal);

  const data = await dataOf(owner);
  const ofProject = `adjuntos/factura.pdf adjuntos/memoria.pdf ejecucion.json envios/borradores.json
    envios/justificacion.pdf justificante-v1.pdf mensajes.json proyecto.json resultado.json solicitud-v1.pdf`;
  expect(Object.keys(data).sort()).toEqual([
    ...['LEEME.txt', 'actividad.json', 'avisos.json', 'cuenta.json'],
    ...ofProject.split(/\s+/).map((name) => `proyecto/${name}`),
  ]);
  expect(JSON.parse(data['cuenta.json'])).toMatchObject({
    email: owner.email,
    sessions: [{ current: true }],
  });
  expect(JSON.parse(data['proyecto/proyecto.json']).id).toBe(project.id);
  expect(JSON.parse(data['proyecto/mensajes.json'])).toMatchObject([{ text: 'Una duda mía' }]);
  expect(data['proyecto/adjuntos/memoria.pdf']).toBe(PDF.toString());
  expect(data['LEEME.txt']).not.toContain('No se ha podido');
  for (const hidden of ['Nota reservada', 'clave-secreta', secret, '$argon2'])
    expect(JSON.stringify(data)).not.toContain(hidden);

  const staffs = await dataOf(portal.coordinador);
  expect(staffs['conversaciones/mensajes-de-coordinacion.json']).toContain('Nota reservada');
  expect(staffs).not.toHaveProperty(['proyecto/proyecto.json']);
});

it('gives others what they have scored, asked and endorsed, and not the project', async () => {
  const project = await admittedProject(portal);
  const evaluator = await portal.signedIn(['evaluador', 'presentador']);
  const { id } = await sentEvaluation(portal, project, '24/24/16/16', evaluator);
  await askOn(project.convocatoria, evaluator, '¿Hay prórroga?');
  const scored = await dataOf(evaluator);
  expect(JSON.parse(scored[`evaluaciones/evaluacion-${id}.json`])).toMatchObject({ total: 80 });
  expect(scored[`evaluaciones/evaluacion-${id}.pdf`]).toMatch(/^%PDF/);
  expect(scored['conversaciones/preguntas.json']).toContain('¿Hay prórroga?');

  const endorsed = await endorsedProject(portal);
  const { url } = await endorsementOf(endorsed, 'member');
  await bodyOf(endorsed.teacher.post(`${url}/answer`).send(NO));
  const answered = await dataOf(endorsed.teacher);
  expect(JSON.parse(answered['vistos-buenos.json'])).toMatchObject([
    { projectId: endorsed.id, answer: expect.stringContaining(NO.reason) },
  ]);
  expect(Object.keys({ ...scored, ...answered }).join()).not.toContain('proyecto/');
});

it('leaves out, and names, the files that are unscanned, infected or lost', async () => {
  const project = await completeDraft(portal);
  const coauthor = await coauthorOf(portal, project);
  await bodyOf(upload({ ...project, owner: coauthor }, 'ajeno.pdf'));
  const [infected, lost] = [
    await bodyOf(upload(project, 'virus.pdf')),
    await bodyOf(upload(project, 'perdido.pdf')),
  ];
  await portal.database.query(`UPDATE file_scan SET status = 'infected' WHERE id = $1`, [
    infected.id,
  ]);
  const [{ key }] = await portal.database.query(
    'SELECT storage_key AS key FROM stored_file WHERE id = $1',
    [lost.id],
  );
  fs.rmSync(path.join(portal.filesFolder, key));

  const data = await dataOf(project.owner);
  expect(Object.keys(data).filter((name) => name.endsWith('.pdf'))).toEqual([
    'proyecto/borrador.pdf',
    'proyecto/adjuntos/memoria.pdf',
  ]);
  expect(data['LEEME.txt']).toMatch(
    /ajeno.pdf: .*aún no ha analizado.*\s+.*virus.pdf: .*dañino.*\s+.*perdido.pdf: .*no está/,
  );
});

it('says whom to ask for the projects of a role that was taken away, and can be asked five times', async () => {
  const { owner } = await emptyDraft(portal);
  await bodyOf(updateUser(portal.administrador, owner, { roles: ['visitante'] }));
  const data = await dataOf(owner);
  expect(data).not.toHaveProperty(['proyecto/proyecto.json']);
  expect(data['LEEME.txt']).toContain('Pídelos a la coordinación');
  for (let asked = 1; asked < 5; asked += 1) await dataOf(owner);
  await expectRefusal(owner.get('/api/user/data'), 429, 'too_many_attempts');
});
