import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { newDraft } from './drafts.mjs';
import { peakMegabytes } from './measure.mjs';

const MB = 1024 * 1024;
const PDF = Buffer.from('%PDF-1.4\n');

/** @type {<Item>(length: number, item: (index: number) => Item) => Item[]} */
const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));

function workbookBomb() {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.alloc(210 * MB, ' '), 'xl/workbook.xml');
  zip.end();
  return buffer(zip.outputStream);
}

/**
 * Goes past each stated limit. True if each is refused with a message that states it.
 * @param {import('./network.mjs').Network} network
 */
export async function tryLimits(network) {
  const admin = await network.signIn('administrador');
  const { client, url, version } = await newDraft(network, 'persona0');
  const full = await newDraft(network, 'persona1');
  // An upload that no answer names gives way to a new one, so all sixty are named.
  /** @type {Record<string, number>} */
  const slots = {};
  for (let made = 0; made < 60; made += 1)
    slots[`s${made}`] = JSON.parse(
      String((await full.client.upload(`${full.url}/files`, 'a.pdf', PDF)).body),
    ).id;
  await full.client.ok('PATCH', full.url, { version: full.version, documents: { memoria: slots } });
  const { projectTypes } = await admin.json('GET', '/api/convocatorias/4');
  const [{ id: typeId, name, description, form, rubric }] = projectTypes;
  const [{ budget }] = await network.query(
    `SELECT budget FROM working_copy WHERE title LIKE 'Gemelo digital%'`,
  );
  const [criterion] = rubric.sections[0].criteria;

  /** @type {(changes: object) => Promise<import('./client.mjs').Reply>} */
  const save = (changes) => client.send('PATCH', url, { version, ...changes });
  /** @type {(name: string, bytes: Buffer) => Promise<import('./client.mjs').Reply>} */
  const importing = (name, bytes) => admin.upload('/api/educational-centers/import', name, bytes);
  const [bigPdf, bomb] = [Buffer.concat([PDF, Buffer.alloc(300 * MB)]), await workbookBomb()];
  const rows = Buffer.from(`codigo;nombre\n${listOf(1_000_000, (row) => `${row};IES`).join('\n')}`);
  const fields = listOf(301, (index) => ({
    id: `c${index}`,
    type: 'short_text',
    label: 'Campo',
    required: false,
  }));
  const criteria = listOf(101, (index) => ({ ...criterion, id: `c${index}` }));

  /** @type {[string, string, () => Promise<import('./client.mjs').Reply>][]} */
  const attempts = [
    ['A JSON body of 50 MB', '1 MB', () => save({ title: 'a'.repeat(50 * MB) })],
    [
      'JSON 400,000 levels deep',
      '32',
      () => client.send('PATCH', url, Buffer.from(`{"a":${'['.repeat(4e5)}${']'.repeat(4e5)}}`)),
    ],
    ['An attachment of 300 MB', '25 MB', () => client.upload(`${url}/files`, 'a.pdf', bigPdf)],
    ['A 61st attachment', '60', () => full.client.upload(`${full.url}/files`, 'a.pdf', PDF)],
    ['An import of 300 MB', '20 MB', () => importing('a.csv', bigPdf)],
    ['An import of a million rows', '100.000', () => importing('a.csv', rows)],
    ['A workbook that unpacks to 210 MB', '200 MB', () => importing('a.xlsx', bomb)],
    [
      'A form of 301 fields',
      '300',
      () =>
        admin.send('PUT', `/api/convocatorias/4/project-types/${typeId}`, {
          ...form,
          name,
          description,
          rubricId: rubric.id,
          sections: [{ id: 's', title: 'S', fields }],
        }),
    ],
    [
      'A budget of 501 lines',
      '500',
      () => save({ budget: listOf(501, (index) => ({ ...budget[0], id: `l${index}` })) }),
    ],
    [
      'A rubric of 101 criteria',
      '100',
      () =>
        admin.send('POST', '/api/rubrics', {
          name,
          description,
          tieBreak: [],
          sections: [{ id: 's', title: 'S', criteria }],
        }),
    ],
    [
      'A question of 500,000 characters',
      '4.000',
      () => client.send('POST', '/api/gara/chat', { profileId: 1, message: 'a'.repeat(5e5) }),
    ],
  ];

  let allRefused = true;
  console.log('| Past a limit | Reply | Time |\n| --- | --- | --- |');
  for (const [what, stated, attempt] of attempts) {
    const start = performance.now();
    const { status, body } = await attempt();
    const refused =
      status >= 400 && status < 500 && JSON.parse(String(body)).message.includes(stated);
    console.log(
      `| ${what} | ${status}${refused ? '' : `, wrongly: ${String(body).slice(0, 200)}`} | ${(performance.now() - start).toFixed(0)} ms |`,
    );
    allRefused &&= refused;
  }
  console.log(
    `\nThe largest worker's memory peaked at ${peakMegabytes(network.portal).toFixed(0)} MB.`,
  );
  return allRefused;
}
