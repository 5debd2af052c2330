// Whatever openapi.yaml opens to a role is called, and searched for what that role must not read.
import { beforeAll, describe, expect, it } from '@jest/globals';
import { sentEvaluation } from './support/evaluations.js';
import { exportRecord } from './support/file-jobs.js';
import { bodyOf, type Person } from './support/http.js';
import { say } from './support/network.js';
import { OPERATIONS } from './support/operations.js';
import { coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import { admittedProject, type TestProject } from './support/projects.js';
import { PDF } from './support/samples.js';
import {
  type Ids,
  inboxOf,
  operationsFor,
  readEverything,
  type Replies,
  replyTo,
  sightings,
} from './support/walk.js';

const portal = usePortal();

const NOTES = ['xpnotepx', 'xpnotefilepx', 'xpnotebytespx', 'Notainternaescrita'];
const THREAD = ['xpaskedpx', 'xpaskedfilepx', 'xpaskedbytespx', 'xpansweredpx', 'xpcircularpx'];

let project: TestProject;
let evaluator: Person;
let ids: Ids;

async function sayWithFile(by: Person, word: string, more: object = {}): Promise<number> {
  const bytes = Buffer.concat([PDF, Buffer.from(`% xp${word}bytespx\n`)]);
  const { id } = await bodyOf(
    by.post(`${project.url}/messages/files`).attach('file', bytes, `xp${word}filepx.pdf`),
  );
  await bodyOf(say(by, project, `xp${word}px`, { fileIds: [id], ...more }));
  return id;
}

async function everythingFor(person: Person, ...roles: string[]): Promise<Replies> {
  // The audit log's list of possible actions names the writing of a note, and says nothing of any project.
  const operations = OPERATIONS.filter(
    (operation) =>
      operation.path !== '/api/rbac/audit/actions' &&
      roles.some((role) => operationsFor(role).includes(operation)),
  );
  return new Map([
    ...(await readEverything(person, operations, ids)),
    ...(await inboxOf(portal, person)),
  ]);
}

beforeAll(async () => {
  project = await admittedProject(portal);
  const evaluation = await sentEvaluation(
    portal,
    project,
    '20/20/15/15',
    await portal.signedIn(['evaluador', 'presentador']),
  );
  ({ evaluator } = evaluation);
  const files = [
    await sayWithFile(project.owner, 'asked'),
    await sayWithFile(portal.coordinador, 'note', { internal: true }),
  ];
  await bodyOf(say(portal.coordinador, project, 'xpansweredpx'));
  await bodyOf(
    portal.coordinador
      .post('/api/circulars')
      .send({ projectIds: [project.id], subject: 'Aviso', text: 'xpcircularpx' }),
  );
  ids = {
    proyectos: [project.id],
    convocatorias: [project.convocatoria.id],
    calls: [project.convocatoria.id],
    evaluations: [evaluation.id],
    files,
    versions: [1],
  };
});

const markersIn = (replies: Replies, markers: string[]) =>
  [...new Set(sightings(replies, markers).map(([marker]) => marker))].sort();

describe('the staff’s notes', () => {
  it('are read by impartial staff', async () => {
    const routes = OPERATIONS.filter(({ path }) => /messages|audit/.test(path));
    expect(markersIn(await readEverything(portal.administrador, routes, ids), NOTES)).toEqual(
      NOTES.toSorted(),
    );
  });

  it('never reach the project’s owner, who reads the whole thread', async () => {
    const replies = await everythingFor(project.owner, 'presentador');
    expect(sightings(replies, NOTES)).toEqual([]);
    expect(markersIn(replies, THREAD)).toEqual(THREAD.toSorted());
  });

  it('never reach a co-author who is also an administrador, not even in the call’s ZIP', async () => {
    const coauthor = await coauthorOf(
      portal,
      project,
      await portal.signedIn(['administrador', 'presentador']),
    );
    const { id } = await exportRecord(portal, project.convocatoria.id, coauthor);
    const replies = await everythingFor(coauthor, 'administrador');
    replies.set('zip', await replyTo(coauthor, 'get', `/api/files/exports/${id}/zip`));
    expect(sightings(replies, NOTES)).toEqual([]);
    expect(replies.get('zip')).toContain('xpaskedbytespx');
  });
});

describe('a thread and its notes', () => {
  it('never reach the project’s evaluator, even one who is a teacher too', async () => {
    const replies = await everythingFor(evaluator, 'evaluador', 'presentador');
    expect(replies.get(`get ${project.url}?`)).toMatch(/^200/);
    expect(sightings(replies, [...NOTES, ...THREAD, 'Mensajeenviado'])).toEqual([]);
  });

  it('never reach its corrector, a visitante or another teacher', async () => {
    const corrector = await portal.signedIn(['corrector', 'visitante', 'presentador']);
    await portal.database.query('UPDATE project SET reviewer_id = $1 WHERE id = $2', [
      corrector.id,
      project.id,
    ]);
    const replies = await everythingFor(corrector, 'corrector', 'visitante', 'presentador');
    expect(replies.get(`get ${project.url}?`)).toMatch(/^200/);
    expect(sightings(replies, [...NOTES, ...THREAD])).toEqual([]);
  });
});
