// The event loop's longest delay during the largest case of each stated limit.
import { setTimeout as sleep } from 'node:timers/promises';
import { importBuilt } from '../lib/run.mjs';
import { newDraft } from './drafts.mjs';
import { centersFile, importCenters } from './large-import.mjs';
import { familyMegabytes, peakMegabytes, timed } from './measure.mjs';
import { LARGE, OPEN_CALL, PROVISIONAL_CALL } from './network.mjs';
import { report, startTable } from './report.mjs';
import { onOwnData } from './side-by-side.mjs';

/** @typedef {import('./network.mjs').Network} Network */

const MOST_MS = 100;
const MOST_MEGABYTES = 700;
const ANSWERS = Array.from({ length: 20 }, (_, index) => `largo${index}`);
const WORDS =
  'el alumnado diseña un prototipo de riego con sensores y documenta cada ensayo.'.split(' ');

/** Always the same prose. @type {(characters: number, seed: number) => string} */
function prose(characters, seed) {
  let text = '';
  for (let n = seed; text.length < characters; n += 1)
    text += `${WORDS[n % WORDS.length]}${n % 9 === 0 ? n : ''} `;
  return text.slice(0, characters);
}

/** @type {(reply: import('./client.mjs').Reply) => any} */
function jsonOf({ status, body }) {
  if (status >= 300) throw new Error(`${status} ${body}`);
  return JSON.parse(String(body));
}

function probedNetwork() {
  return onOwnData(
    { ...LARGE, call: PROVISIONAL_CALL },
    { NODE_OPTIONS: `--import ${new URL('loop-probe.mjs', import.meta.url)}` },
  );
}

/** In any worker, since they were last asked. @param {Network} network */
async function longestDelay({ portal }) {
  portal.output = '';
  const { servingIds } = portal;
  for (const pid of servingIds) process.kill(pid, 'SIGUSR2');
  for (; ; await sleep(20)) {
    const delays = [...portal.output.matchAll(/Longest delay: (\S+) ms/g)];
    if (delays.length === servingIds.length) return Math.max(...delays.map(([, ms]) => Number(ms)));
  }
}

export async function longestStalls() {
  const network = await probedNetwork();
  startTable("The event loop's longest delay");
  /** @type {Row} */
  const row = async (name, work) => {
    await longestDelay(network);
    const seconds = (await timed(work)) / 1000;
    const delay = await longestDelay(network);
    report(
      name,
      `${delay.toFixed(0)} ms, in ${seconds.toFixed(1)} s of work`,
      `Under ${MOST_MS} ms`,
      delay < MOST_MS,
    );
  };
  let together = 0;
  const watch = setInterval(
    () => (together = Math.max(together, familyMegabytes(network.portal))),
    50,
  );
  for (const cases of [applications, screens, lists, bases, imports]) await cases(network, row);
  clearInterval(watch);
  const peak = peakMegabytes(network.portal);
  report(
    'Peak memory of a worker through all of those',
    `${peak.toFixed(0)} MB; ${together.toFixed(0)} MB with its errand processes`,
    `Under ${MOST_MEGABYTES} MB`,
    Math.max(peak, together) < MOST_MEGABYTES,
  );
  await network.portal.stop();
}

/** @typedef {(name: string, work: () => Promise<unknown>) => Promise<void>} Row */
/** @typedef {(network: Network, row: Row) => Promise<void>} Cases */

/** @type {Cases} */
async function applications(network, row) {
  const admin = await network.signIn('administrador');
  const [{ id, name, description, form, rubric }] = (
    await admin.json('GET', `/api/convocatorias/${OPEN_CALL}`)
  ).projectTypes;
  const fields = ANSWERS.map((id) => ({ id, type: 'long_text', label: id, required: false }));
  await admin.ok('PUT', `/api/convocatorias/${OPEN_CALL}/project-types/${id}`, {
    ...{ ...form, name, description, rubricId: rubric.id },
    sections: [...form.sections, { id: 'largos', title: 'Largos', fields }],
  });

  const draft = await newDraft(network, 'persona6000');
  /** @type {Record<string, (seed: number) => string>} */
  const texts = {
    prose: (seed) => prose(49_500, seed * 10_000),
    'unbroken letters': (seed) =>
      prose(60_000, seed * 10_000)
        .replaceAll(' ', '')
        .slice(0, 49_500),
  };
  for (const [kind, textOf] of Object.entries(texts)) {
    await row(`Saving an application of 990,000 characters of ${kind}, and its PDF`, async () => {
      for (const [seed, field] of ANSWERS.entries())
        await draft.client.ok('PATCH', draft.url, {
          version: draft.version++,
          answers: { [field]: textOf(seed) },
        });
      await draft.client.ok('GET', `${draft.url}/pdf`);
    });
  }
}

/** @type {Cases} */
async function screens(network, row) {
  const staff = await network.signIn('coordinador');
  await row('The dashboard, and the whole ranking, assignment and integrity of 5,000', async () => {
    await staff.ok('GET', '/api/dashboard/tasks');
    for (const view of ['ranking', 'assignment', 'integrity'])
      await staff.ok('GET', `/api/convocatorias/${PROVISIONAL_CALL}/${view}`);
  });
}

/** @type {Cases} */
async function lists(network, row) {
  const staff = await network.signIn('administrador');
  const url = `/api/convocatorias/${PROVISIONAL_CALL}/lists`;
  let list = '';
  await row('Publishing a list of 5,000', async () => {
    const { number } = await staff.json('POST', url, {
      kind: 'provisional',
      reason: 'Han llegado más.',
    });
    list = `${url}/${number}`;
  });
  await row('That list on screen and as a spreadsheet', async () => {
    await staff.ok('GET', list);
    await staff.ok('GET', `${list}/export?format=xlsx`);
  });
  await row('That list as a PDF', () => staff.ok('GET', `${list}/pdf`));
  await row('Its acta', () => staff.ok('GET', `${list}/acta`));
  await row('Both PDFs again, now stored', async () => {
    for (const document of ['pdf', 'acta']) await staff.ok('GET', `${list}/${document}`);
  });
}

/** @type {Cases} */
async function bases(network, row) {
  const { PdfWriter } = await importBuilt('platform/pdf/pdf-writer.js');
  const { drawPdf } = await importBuilt('platform/pdf/pdf-file.js');
  const pdf = new PdfWriter('Bases', { issuer: 'Red', footer: 'Inventadas' });
  for (let article = 1; article <= 300; article += 1)
    pdf
      .write('H2', `Artículo ${article}. Ensayos`)
      .write('text', `${prose(4600, article * 1000)} Invernadero.`);
  const bytes = Buffer.from(await drawPdf(pdf.outline));
  const admin = await network.signIn('administrador');
  await row('300 pages of bases, uploaded and read by Gara', async () => {
    jsonOf(
      await admin.upload(`/api/convocatorias/${OPEN_CALL}/files?kind=bases`, 'Bases.pdf', bytes),
    );
    const { body: found } = await admin.ok('POST', '/api/gara/chat', {
      profileId: 1,
      message: '¿Qué dicen las bases del invernadero?',
    });
    if (!String(found).includes('Bases.pdf')) throw new Error(`The bases were not read: ${found}`);
  });
}

/** @type {Cases} */
async function imports(network, row) {
  const admin = await network.signIn('administrador');
  const [csv, xlsx] = [await centersFile('csv'), await centersFile('xlsx')];
  await row('100,000 centres created by importing CSV', () => importCenters(admin, csv));
  await row('100,000 centres updated by importing XLSX', () =>
    importCenters(admin, xlsx, 'updated'),
  );
}
