import { beforeAll, describe, expect, it } from '@jest/globals';
import { publishedConvocatoria } from './support/convocatorias.js';
import { sentEvaluation } from './support/evaluations.js';
import { bodyOf, idsOf, type Person } from './support/http.js';
import { CENTER_IDS, IDENTITY, markedProject, OTHER_READING } from './support/marked-project.js';
import { usePortal } from './support/portal.js';
import { admittedProject } from './support/projects.js';
import {
  inboxOf,
  operationsFor,
  readEverything,
  type Replies,
  replyTo,
  sightings,
  writeEverything,
} from './support/walk.js';

const portal = usePortal();

/** The directory of centres is public: it lists them all, and ties none to a project. */
const OPEN = operationsFor('evaluador').filter(
  ({ path }) => !path.startsWith('/api/educational-centers'),
);
/** Documents are slow to make, and differ each time. */
const ON_SCREEN = OPEN.filter(({ queryParameters }) => !queryParameters.includes('role'));
const SECRETS = [...IDENTITY, ...OTHER_READING];

let marked: Awaited<ReturnType<typeof markedProject>>;
let evaluator: Person;
let beforeOtherReading: Replies;
let replies: Replies;

beforeAll(async () => {
  marked = await markedProject(portal);
  ({ evaluator } = marked.own);
  beforeOtherReading = await readEverything(evaluator, ON_SCREEN, marked.ids);
  await marked.sendOther();
  replies = await readEverything(evaluator, OPEN, marked.ids);
});

describe('a blind evaluator', () => {
  it('opens history, search, mail, a PDF or a file name, and finds no identity in any', async () => {
    expect(sightings(replies, IDENTITY)).toEqual([]);
    const inbox = await inboxOf(portal, evaluator);
    expect(inbox.get('mail')).toContain('Abrir en el portal');
    expect(sightings(inbox, SECRETS)).toEqual([]);
  });

  it('still reads the project, under its alias', async () => {
    const { url } = marked.project;
    const { alias } = await bodyOf(evaluator.get(url));
    expect(alias).toMatch(/^\w{8}$/);
    expect(sightings(replies, [alias]).map(([, where]) => where)).toEqual(
      expect.arrayContaining([`get ${url}/pdf?`, `get ${marked.own.url}/pdf?`]),
    );
    expect(replies.get(`get ${url}/pdf?`)).toContain('Montar el huerto');
    expect(replies.get(`get ${url}/files/${marked.ids.files[0]}?`)).toMatch(
      /^200 .*documento-\d+\.pdf/,
    );
    expect(await idsOf(evaluator.get(`/api/proyectos?q=${alias}`))).toEqual([marked.project.id]);
  });

  it("lists or sorts projects, and can neither see nor infer others' scores", () => {
    expect(sightings(replies, OTHER_READING)).toEqual([]);
    expect(beforeOtherReading.get('get /api/evaluations?sort=sentAt')).toMatch(/^200/);
    // A download of one's own data lists every such download so far, and its PDFs say when they were drawn.
    const steady = (text = '') =>
      text.replace(/,\s*\{[^{]*"Datos personales descargados"\s*\}|D:\d{14}Z/g, '');
    expect(
      [...beforeOtherReading].filter(
        ([where, text]) => steady(replies.get(where)) !== steady(text),
      ),
    ).toEqual([]);
  });

  it('learns nothing by searching for a name, or by filtering by centre', async () => {
    const guesses = {
      q: ['nadie', 'zq', '7404200', 'IES', 'Nombre'],
      centerId: [999_999, ...CENTER_IDS],
    };
    for (const { path, queryParameters } of OPEN) {
      for (const [name, [miss, ...hits]] of Object.entries(guesses)) {
        // The manual holds no data, and has some of these words.
        if (!queryParameters.includes(name) || path === '/api/manual/search') continue;
        // A public page repeats the words that it was asked for. The route that it draws from is tried here.
        if (path.startsWith('/publico')) continue;
        const format = queryParameters.includes('format') ? '&format=csv' : '';
        const ask = (value) => replyTo(evaluator, 'get', `${path}?${name}=${value}${format}`);
        // An evaluator's own name matches their evaluations.
        for (const hit of hits.filter(
          (value) => value !== 'Nombre' || !path.endsWith('/evaluations'),
        ))
          expect([path, hit, await ask(hit)]).toEqual([path, hit, await ask(miss)]);
      }
    }
    expect(await idsOf(portal.coordinador.get('/api/proyectos?q=7404200'))).toEqual([
      marked.project.id,
    ]);
  });

  it('learns nothing by sorting by registry number', async () => {
    const second = await admittedProject(portal, {
      convocatoria: await publishedConvocatoria(portal, { blindReview: true }),
    });
    await sentEvaluation(portal, second, undefined, evaluator);
    const order = () => idsOf(evaluator.get('/api/proyectos?sort=registryNumber'));
    const before = await order();
    await portal.database.query('UPDATE project SET registry_number = 999999999 WHERE id = $1', [
      second.id,
    ]);
    expect(before).toHaveLength(2);
    expect(await order()).toEqual(before);
  });
});

it('shows staff every marker on the same walk', async () => {
  const seen = sightings(await readEverything(portal.coordinador, OPEN, marked.ids), SECRETS);
  expect(SECRETS.filter((secret) => !seen.some(([marker]) => marker === secret))).toEqual([]);
});

it("hides the evaluator from the project's owner", async () => {
  const seen = await readEverything(marked.project.owner, ON_SCREEN, marked.ids);
  const inbox = await inboxOf(portal, marked.project.owner);
  expect(sightings(new Map([...seen, ...inbox]), [evaluator.username, ...OTHER_READING])).toEqual(
    [],
  );
});

// Last, since it ends by signing out.
it('tells a blind evaluator nothing in reply to any write', async () => {
  const { id } = marked.project;
  const items = [{ target: 'title', message: 'Acláralo.' }];
  const written = await writeEverything(evaluator, OPEN, marked.ids, {
    '/api/subsanation-requests': { projectId: id, items },
    '/api/subsanation-requests/bulk': { projectIds: [id], items },
    '/api/proyectos/{id}/next-round': { items },
    '/api/subsanation-requests/{id}/verify': { items: [{ itemId: 1, accepted: true }] },
    '/api/subsanation-requests/{id}/cancel': { reason: 'Ya no hace falta' },
    '/api/evaluations/{id}': { version: 1 },
    '/api/evaluations/{id}/abstain': { ground: 'a' },
    '/api/convocatorias/{id}/assignment/declaration': { centerIds: [], people: [] },
  });
  expect(written.get('post /api/subsanation-requests')).toMatch(/^201/);
  expect(written.get(`post ${marked.own.url}/uphold`)).toMatch(/^200/);
  expect(sightings(new Map([...written, ...(await inboxOf(portal, evaluator))]), SECRETS)).toEqual(
    [],
  );
});
