import { createHash } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { convocatoriaWithForm } from './support/convocatorias.js';
import { pagesOf, textOf } from './support/downloads.js';
import { assignedEvaluation } from './support/evaluations.js';
import { field, formPlus, member, rows } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf } from './support/people.js';
import { PUBLIC_URL, usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  save,
  submit,
  submittedProject,
  upload,
} from './support/projects.js';
import { budgetLine, PDF } from './support/samples.js';
import { answeredSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();

const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');
const receiptOf = ({ owner, url }, query = '') => textOf(owner.get(`${url}/receipt${query}`));
const codeIn = (text: string) => /verificación(?::| es) ([\dA-F-]{39})/.exec(text)![1];
const check = (code: string) => portal.anonymous().get(`/api/documents/${code}`);

describe('a receipt', () => {
  it('has the number, the time and its zone, and each digest, for a file added days before', async () => {
    const convocatoria = await convocatoriaWithForm(portal, {
      attachments: [{ id: 'carta', title: 'Carta', required: true }],
    });
    const draft = await completeDraft(portal, { convocatoria });
    const letter = Buffer.concat([PDF, Buffer.from('% carta\n')]);
    const { id } = await bodyOf(upload(draft, 'Carta año Ñ (1).pdf', letter));
    await bodyOf(upload(draft, 'descartado.pdf'));
    await bodyOf(save(draft, { documents: { carta: { main: id } } }));
    await portal.travelTo('2026-03-15T23:59:30Z');
    const resumed = { ...draft, owner: await portal.signIn(draft.owner.username) };
    const { submitted } = await bodyOf(submit(resumed));

    const text = await receiptOf(resumed);
    for (const words of [
      'Registro n.º 1 · versión 1',
      '15 de marzo de 2026, 23:59:30 (hora canaria)',
      `(SHA-256) ${submitted.digest}`,
      `memoria.pdf (${PDF.length} bytes) ${sha256(PDF)}`,
      `Carta año Ñ (1).pdf (${letter.length} bytes) ${sha256(letter)}`,
      `${PUBLIC_URL}/verificar/${codeIn(text).replaceAll('-', '').toLowerCase()}`,
    ]) {
      expect(text).toContain(words);
    }
    expect(text).not.toContain('descartado');
    expect(codeIn((await noticesOf(resumed.owner, 'Solicitud presentada'))[0].body)).toBe(
      codeIn(text),
    );
  });

  it('has a code that shows anyone its number, date and digest, and nothing personal', async () => {
    const project = await submittedProject(portal);
    const { submitted } = await bodyOf(project.owner.get(project.url));
    const code = codeIn(await receiptOf(project));
    for (const typed of [
      code,
      code.toLowerCase().replaceAll('-', ''),
      code.replaceAll('-', '%20'),
    ]) {
      expect(await bodyOf(check(typed))).toEqual({
        ...{ title: 'Justificante de presentación', convocatoria: 'Innovación 2026' },
        facts: [
          { label: 'Número de registro', value: '1' },
          { label: 'Versión', value: '1' },
        ],
        ...{ issuedAt: '2026-03-02T10:00:00.000Z', digest: submitted.digest, caveat: null },
      });
    }
    for (const wrong of [code.slice(0, -1), '0'.repeat(32), '-', '%25'])
      await expectRefusal(check(wrong), 404, 'not_found');
  });

  it('exists for each version that was sent, and is the last by default', async () => {
    const project = await submittedProject(portal);
    const first = await receiptOf(project);
    await bodyOf(
      verify(
        portal.coordinador,
        await answeredSubsanacion(portal, project, ['title', 'field:resumen']),
        [true, false],
      ),
    );
    const last = await receiptOf(project);
    expect(last).toMatch(/Justificante de subsanación Registro n.º 1 · versión 2/);
    const replaced =
      'Esta versión ha sido sustituida por la versión 3, que es la que está en vigor.';
    expect(await receiptOf(project, '?version=1')).toBe(
      first.replace('versión 1', `versión 1 ${replaced}`),
    );
    await expectRefusal(project.owner.get(`${project.url}/receipt?version=3`), 404, 'not_found');
    const [before, after] = [await bodyOf(check(codeIn(first))), await bodyOf(check(codeIn(last)))];
    expect([before, after].map(({ title, facts }) => [title, facts[1].value])).toEqual([
      ['Justificante de presentación', '1'],
      ['Justificante de subsanación', '2'],
    ]);
    expect(after.digest).not.toBe(before.digest);
  });
});

describe('the application', () => {
  it('of a draft says on every page that it is not submitted, and has no receipt', async () => {
    const draft = await completeDraft(portal, {
      changes: { answers: { resumen: 'línea\n'.repeat(100) } },
    });
    const pages = await pagesOf(draft.owner.get(`${draft.url}/pdf`));
    expect(pages.length).toBeGreaterThan(1);
    expect(
      pages.filter((page) => !page.includes('Borrador sin presentar') || page.includes('Registro')),
    ).toEqual([]);
    await expectRefusal(draft.owner.get(`${draft.url}/receipt`), 404, 'not_found');
    await expectRefusal(portal.coordinador.get(`${draft.url}/pdf`), 404, 'not_found');
  });

  it('prints «Ł», «ș», «€», «→» and Cyrillic, as its receipt does', async () => {
    const name = 'Łukasz Ștefan ș € → Привет';
    const project = await submittedProject(portal, {
      changes: {
        title: name,
        team: [member('a@b.es', { name })],
        budget: [budgetLine(100, 'material', { concept: name })],
      },
    });
    const text = await textOf(project.owner.get(`${project.url}/pdf`));
    expect(text.split(name)).toHaveLength(5);
    expect(await receiptOf(project)).toContain(name);
  });

  it('is whole with very long texts, a full table and 500 budget lines', async () => {
    const numbered = (prefix: string, length: number) =>
      Array.from({ length }, (_, n) => `${prefix}${n}`);
    const [words, tasks, concepts] = [numbered('w', 8000), numbered('t', 100), numbered('g', 500)];
    const form = formPlus(
      field('plan', 'long_text'),
      field('tareas', 'table', { columns: [field('x', 'long_text')] }),
    );
    const draft = await completeDraft(portal, {
      convocatoria: await convocatoriaWithForm(portal, form),
    });
    const budget = concepts.map((concept) => budgetLine(100, 'material', { id: concept, concept }));
    budget[30].concept += ` ${'Ж'.repeat(990)}`;
    const tareas = rows(...tasks.map((x, n) => ({ x: n === 50 ? `${x} ${'Ю'.repeat(6000)}` : x })));
    await bodyOf(save(draft, { answers: { plan: words.join(' '), tareas }, budget }));
    await bodyOf(submit(draft));

    const text = await textOf(draft.owner.get(`${draft.url}/pdf`));
    expect(text.match(/\b[wtg]\d+\b/g)).toEqual([...words, ...tasks, ...concepts]);
    expect([text.match(/Ж/g).length, text.match(/Ю/g).length]).toEqual([990, 6000]);
    expect(text).toContain('Total solicitado: 500,00 €');
  });
});

it('gives receipts to authors and staff, the application also to its evaluators, and unsent edits to authors alone', async () => {
  const project = await admittedProject(portal);
  await bodyOf(save(project, { title: 'Sin enviar' }));
  const { evaluator } = await assignedEvaluation(portal, project);
  const statuses = (person) =>
    Promise.all(
      ['receipt', 'pdf', 'pdf?draft=true'].map(
        async (path) => (await person.get(`${project.url}/${path}`)).status,
      ),
    );
  expect(await statuses(await coauthorOf(portal, project))).toEqual([200, 200, 200]);
  expect(await statuses(portal.administrador)).toEqual([200, 200, 404]);
  expect(await statuses(evaluator)).toEqual([404, 200, 404]);
  for (const role of ['presentador', 'evaluador', 'corrector', 'visitante'] as const) {
    expect(await statuses(await portal.signedIn(role))).toEqual([404, 404, 404]);
  }
  expect(await textOf(evaluator.get(`${project.url}/pdf`))).not.toContain('Sin enviar');
  expect(await textOf(project.owner.get(`${project.url}/pdf?draft=true`))).toContain('Sin enviar');
});
