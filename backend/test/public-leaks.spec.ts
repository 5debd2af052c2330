// Whatever openapi.yaml opens to anybody is read, and searched for markers planted in every private place.
import { beforeAll, describe, expect, it } from '@jest/globals';
import { closeConvocatoria, draftConvocatoria } from './support/convocatorias.js';
import { resend, scoredProject } from './support/evaluations.js';
import { bodyOf, type Person } from './support/http.js';
import { IDENTITY, markedProject, OTHER_READING } from './support/marked-project.js';
import {
  addToCard,
  askOn,
  bankableProject,
  OPEN_TO_ALL,
  photo,
  publishCard,
  saveCard,
  say,
  sendCard,
  setPublicity,
} from './support/network.js';
import { OPERATIONS } from './support/operations.js';
import { usePortal } from './support/portal.js';
import { completeDraft, type TestProject } from './support/projects.js';
import {
  accept,
  publish,
  quickConvocatoria,
  rankedProjects,
  renounce,
  resolve,
} from './support/resolution.js';
import { budgetLine, PDF } from './support/samples.js';
import { type Ids, readEverything, type Replies, sightings } from './support/walk.js';

const portal = usePortal();

const mark = (word: string) => `xp${word}px`;
const PRIVATE = [
  ...[
    'answer',
    'concept',
    'draft',
    'drafted',
    'private',
    'privatebases',
    'privatefile',
    'template',
    'member',
    'unlisted',
  ],
  ...[
    'unconsented',
    'unapproved',
    'withdrawn',
    'returned',
    'renounced',
    'unbanked',
    'picture',
    'remark',
    'camera',
    'uploadname',
  ],
  ...[
    'note',
    'message',
    'question',
    'privateanswer',
    'unpublished',
    'seeker',
    'introduction',
    'footer',
    'reason',
    'hiddenproject',
  ],
].map(mark);

/** The marked project's centre and number are on its call's public list, as they should be. */
const LISTED = ['zqleadqz', '740420001', '720420001'];
const SECRETS = [
  ...PRIVATE,
  ...IDENTITY.filter((marker) => !LISTED.includes(marker)),
  ...OTHER_READING,
  'persona1',
  '@example.org',
];

const PUBLIC = OPERATIONS.filter(({ needsSession }) => !needsSession);

let ids: Ids;
let shown: TestProject;
let replies: Replies;
let whileBlind: Replies;

const read = (more: Ids) =>
  readEverything(portal.anonymous() as Person, PUBLIC, {
    lists: [1, 2, 3],
    listas: [1, 2, 3],
    ...more,
  });

async function plantInCalls(): Promise<number[]> {
  const { administrador, coordinador } = portal;
  const draft = await draftConvocatoria(portal, { title: mark('drafted'), isPublic: true });
  const hidden = await quickConvocatoria(portal, {
    title: mark('private'),
    bases: mark('privatebases'),
    hasBank: true,
  });
  await bodyOf(
    administrador
      .post(`${hidden.url}/files?kind=bases`)
      .attach('file', PDF, `${mark('privatefile')}.pdf`),
  );
  const [ofHidden] = await rankedProjects(portal, hidden, [1000, 1000]).then(async (projects) => {
    await portal.database.query('UPDATE project SET title = $1 WHERE id = $2', [
      mark('hiddenproject'),
      projects[1].id,
    ]);
    return projects;
  });
  await closeConvocatoria(portal, hidden);
  await resolve(portal, hidden);
  await bodyOf(accept(ofHidden));
  await publishCard(portal, ofHidden);

  const open = await quickConvocatoria(portal, {
    ...OPEN_TO_ALL,
    committee: [{ name: mark('member'), position: 'Vocal' }],
  });
  await bodyOf(
    administrador
      .post(`${open.url}/files?kind=template`)
      .attach('file', PDF, `${mark('template')}.pdf`),
  );
  await completeDraft(portal, { convocatoria: open, changes: { title: mark('draft') } });
  await scoredProject(portal, {
    convocatoria: open,
    readings: ['28/24/16/16'],
    changes: { title: mark('unlisted') },
  });
  const teacher = await portal.signedIn('presentador');
  const [first, second] = [
    await askOn(open, teacher, `¿${mark('question')}?`),
    await askOn(open, teacher, '¿Y esto?'),
  ];
  await bodyOf(coordinador.post(`${first}/answer`).send({ answer: mark('privateanswer') }));
  await bodyOf(
    coordinador.post(`${first}/publish`).send({ question: '¿Vale un torno?', answer: 'Vale.' }),
  );
  await bodyOf(
    coordinador
      .post(`${second}/answer`)
      .send({ answer: mark('unpublished'), publishAs: mark('unpublished') }),
  );
  await bodyOf(coordinador.post(`${second}/unpublish`));
  await bodyOf(
    teacher
      .post('/api/partner-searches')
      .send({ title: mark('seeker'), text: mark('seeker'), convocatoriaId: open.id }),
  );
  await closeConvocatoria(portal, open);
  return [draft.id, hidden.id, open.id];
}

async function plantInCards(): Promise<number> {
  const { coordinador } = portal;
  const convocatoria = await quickConvocatoria(portal, OPEN_TO_ALL);
  const projects = await rankedProjects(portal, convocatoria, [100, 100, 100, 100, 100, 100]);
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(publish(coordinador, convocatoria, 'provisional', { notice: mark('footer') }));
  await bodyOf(
    publish(coordinador, convocatoria, 'provisional', { notice: '', reason: mark('reason') }),
  );
  await bodyOf(publish(coordinador, convocatoria, 'definitiva'));
  for (const project of projects) await bodyOf(accept(project));
  const [unconsented, unapproved, withdrawn, returned, renounced] = projects;
  shown = projects[5];
  const picture = await photo(mark('camera'));
  for (const project of projects)
    await bodyOf(
      addToCard(
        project,
        'pictures',
        picture,
        `${mark('uploadname')}.jpg`,
        project === shown ? 'El huerto' : mark('picture'),
      ),
    );

  await bodyOf(saveCard(unconsented, { summary: mark('unconsented') }));
  await bodyOf(saveCard(unapproved, { summary: mark('unapproved') }));
  await bodyOf(sendCard(unapproved));
  await publishCard(portal, withdrawn, { summary: mark('withdrawn') });
  await bodyOf(withdrawn.owner.post(`${withdrawn.url}/card/withdraw`));
  await publishCard(portal, returned, { summary: mark('returned') });
  await bodyOf(coordinador.post(`${returned.url}/card/send-back`).send({ reason: mark('remark') }));
  await publishCard(portal, renounced, { summary: mark('renounced') });
  await bodyOf(renounce(renounced));
  await publishCard(portal, shown);
  await bodyOf(say(coordinador, shown, mark('note'), { internal: true }));
  await bodyOf(say(shown.owner, shown, mark('message')));
  await bodyOf(
    unconsented.owner.post(`/api/bank/${shown.id}/messages`).send({ text: mark('introduction') }),
  );
  return convocatoria.id;
}

async function plantInContent(): Promise<number[]> {
  const project = await bankableProject(portal, {
    budget: [budgetLine(100_000, 'material', { concept: mark('concept') })],
  });
  await portal.database.query(
    `UPDATE working_copy SET answers = answers || $1 WHERE project_id = $2`,
    [{ resumen: mark('answer') }, project.id],
  );
  await publishCard(portal, project);
  const unbanked = await bankableProject(portal);
  await publishCard(portal, unbanked, { summary: mark('unbanked') });
  await setPublicity(portal, unbanked.convocatoria, { hasBank: false });
  return [project.convocatoria.id, unbanked.convocatoria.id];
}

beforeAll(async () => {
  const convocatorias = [
    ...(await plantInCalls()),
    await plantInCards(),
    ...(await plantInContent()),
  ];

  // The marked project has a marker in each of its people, answers and readings. It ends with a card.
  const { project, own, sendOther } = await markedProject(portal);
  await sendOther();
  await bodyOf(portal.coordinador.post(`${own.url}/reopen`).send({ reason: 'Ha cambiado.' }));
  await resend(own, '27/23/16/17');
  await setPublicity(portal, project.convocatoria, {});
  await portal.database.query('UPDATE convocatoria SET alegacion_days = 0 WHERE id = $1', [
    project.convocatoria.id,
  ]);
  await closeConvocatoria(portal, project.convocatoria);
  await bodyOf(portal.coordinador.post(`${project.url}/merits/validate`).send({}));
  await bodyOf(publish(portal.coordinador, project.convocatoria, 'provisional'));
  whileBlind = await read({
    convocatorias: [project.convocatoria.id],
    proyectos: [project.id],
    files: [1],
  });
  await bodyOf(publish(portal.coordinador, project.convocatoria, 'definitiva'));
  await bodyOf(accept(project));
  await publishCard(portal, project);

  const all = async (table: string) =>
    (await portal.database.query(`SELECT id FROM ${table}`)).map(({ id }) => id);
  ids = {
    convocatorias: [...convocatorias, project.convocatoria.id],
    proyectos: await all('project'),
    files: await all('stored_file'),
  };
  replies = await read(ids);
});

describe('somebody with no account', () => {
  it('finds nothing private in any route, page, feed or sitemap', async () => {
    const stored = (await portal.dump()).toLowerCase();
    // These two are dropped on the way in.
    expect(PRIVATE.filter((marker) => !stored.includes(marker))).toEqual(
      ['camera', 'uploadname'].map(mark),
    );
    expect(sightings(replies, SECRETS)).toEqual([]);
  });

  it('is shown what is public, so the search above has read real pages', () => {
    const places = (text: string) =>
      sightings(replies, [text.replaceAll(' ', '')]).map(([, where]) => where);
    expect(places('Un huerto que se riega solo')).toEqual(
      expect.arrayContaining(
        [
          '/publico',
          '/publico/proyectos',
          `/publico/proyectos/${shown.id}`,
          '/api/public/proyectos',
        ].map((path) => `get ${path}?`),
      ),
    );
    expect(places('¿Vale un torno?')).toHaveLength(2);
    expect(places('zqleadqz')).toContain(
      `get /publico/convocatorias/${ids.convocatorias.at(-1)}/listas/2?`,
    );
    expect(places('Innovación 2026')).toEqual(
      expect.arrayContaining(['get /publico/calendario.ics?', 'get /publico/convocatorias.atom?']),
    );
  });

  it('can open only the two copies of the one public picture', () => {
    const opened = [...replies].filter(
      ([url, text]) => url.includes('/files/') && text.startsWith('200'),
    );
    expect(opened.map(([url]) => url.split('/files/')[0])).toEqual(
      Array(2).fill(`get /api/public/proyectos/${shown.id}`),
    );
  });

  it('learns nothing of a blind call’s projects before its resolución', () => {
    expect(sightings(whileBlind, [...IDENTITY, 'Huertosolarescolar'])).toEqual([]);
    expect(
      [...whileBlind].filter(([url, text]) => /list(a?)s\//.test(url) && !text.startsWith('404')),
    ).toEqual([]);
  });

  it('finds nothing by searching for a marker', async () => {
    const searches = [
      '/api/public/proyectos',
      `/api/public/convocatorias/${ids.convocatorias.at(-1)}/lists/2`,
    ];
    const totalFor = async (path: string, q: string) =>
      (await bodyOf(portal.anonymous().get(path).query({ q }))).total;
    for (const path of searches) {
      expect(await totalFor(path, 'zqleadqz')).toBe(1);
      for (const q of SECRETS) expect([path, q, await totalFor(path, q)]).toEqual([path, q, 0]);
    }
  });
});
