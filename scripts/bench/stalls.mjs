// The event loop's longest delay during the largest case of each stated limit.
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { importBuilt } from '../lib/run.mjs';
import { newDraft } from './drafts.mjs';
import { familyMegabytes, peakMegabytes, report, timed } from './measure.mjs';
import { Network, OPEN_CALL, PROVISIONAL_CALL } from './network.mjs';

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
  return Network.of(
    { projects: 5000, users: 20_000, call: PROVISIONAL_CALL },
    { NODE_OPTIONS: `--import ${new URL('loop-probe.mjs', import.meta.url)}` },
  );
}

/** Since it was last asked. @param {Network} network */
async function longestDelay({ portal }) {
  portal.output = '';
  portal.child?.kill('SIGUSR2');
  for (let found; ; await sleep(20))
    if ((found = /Longest delay: (\S+) ms/.exec(portal.output))) return Number(found[1]);
}

export async function longestStalls() {
  const network = await probedNetwork();
  /** @type {Row} */
  const row = async (name, work) => {
    await longestDelay(network);
    const seconds = (await timed(work)) / 1000;
    const delay = await longestDelay(network);
    report(
      `Longest delay: ${name}`,
      `${delay.toFixed(0)} ms, in ${seconds.toFixed(1)} s of work`,
      `Under ${MOST_MS} ms`,
      delay < MOST_MS,
    );
  };
  let together = 0;
  const watch = setInterval(
    () => (together = Math.max(together, familyMegabytes(network.portal.child?.pid))),
    50,
  );
  for (const cases of [applications, lists, bases, imports]) await cases(network, row);
  clearInterval(watch);
  const peak = peakMegabytes(network.portal.child?.pid);
  report(
    'Peak memory of the portal through all of those',
    `${peak.toFixed(0)} MB; ${together.toFixed(0)} MB with its workers`,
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
    await row(`saving an application of 990,000 characters of ${kind}, and its PDF`, async () => {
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
async function lists(network, row) {
  const staff = await network.signIn('administrador');
  const url = `/api/convocatorias/${PROVISIONAL_CALL}/lists`;
  let list = '';
  await row('publishing a list of 5,000', async () => {
    const { number } = await staff.json('POST', url, {
      kind: 'provisional',
      reason: 'Han llegado más.',
    });
    list = `${url}/${number}`;
  });
  await row('that list on screen and as a spreadsheet', async () => {
    await staff.ok('GET', list);
    await staff.ok('GET', `${list}/export?format=xlsx`);
  });
  await row('that list as a PDF', () => staff.ok('GET', `${list}/pdf`));
  await row('its acta', () => staff.ok('GET', `${list}/acta`));
  await row('both PDFs again, now stored', async () => {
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
    const found = await admin.ok('POST', '/api/gara/chat', {
      profileId: 1,
      message: '¿Qué dicen las bases del invernadero?',
    });
    if (!String(found).includes('Bases.pdf')) throw new Error(`The bases were not read: ${found}`);
  });
}

/** @type {Cases} */
async function imports(network, row) {
  const { writeTable } = await importBuilt('platform/tables/send-table.js');
  const admin = await network.signIn('administrador');
  const rows = Array.from({ length: 100_000 }, (_, index) => 10_000_000 + index);
  for (const [format, outcome] of /** @type {const} */ ([
    ['csv', 'created'],
    ['xlsx', 'updated'],
  ])) {
    const columns = Object.entries({
      Código: '',
      Nombre: `IES ${format} `,
      Municipio: 'Municipio ',
    }).map(([header, start]) => ({ header, value: (/** @type {number} */ code) => start + code }));
    const file = new PassThrough();
    const [bytes] = await Promise.all([
      buffer(file),
      writeTable(format, { name: 'centros', columns, rows }, file),
    ]);
    await row(`100,000 centres ${outcome} by importing ${format.toUpperCase()}`, async () => {
      const result = jsonOf(
        await admin.upload('/api/educational-centers/import', `a.${format}`, bytes),
      );
      if (result[outcome] !== rows.length)
        throw new Error(`Only ${result[outcome]} were ${outcome}`);
    });
  }
}
