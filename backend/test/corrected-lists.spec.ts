import { expect, it } from '@jest/globals';
import { closeConvocatoria } from './support/convocatorias.js';
import { tasksOf } from './support/deadlines.js';
import { sheetOf, textOf } from './support/downloads.js';
import { resend, sentEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { newReason } from './support/reasons.js';
import { admittedProject, type TestProject } from './support/projects.js';
import {
  allege,
  answerAlegacion,
  publish,
  quickConvocatoria,
  rankedProjects,
  resultOf,
  strike,
} from './support/resolution.js';

const portal = usePortal();

const waive = ({ owner, url }: TestProject) => bodyOf(owner.post(`${url}/alegacion/waive`));
const finalList = ({ convocatoria }: TestProject) =>
  publish(portal.coordinador, convocatoria, 'definitiva');
const correct = ({ convocatoria }: TestProject, more = {}) =>
  bodyOf(publish(portal.coordinador, convocatoria, 'provisional', { reason: 'Un error', ...more }));
const hasOpenTerm = async (project: TestProject) =>
  (await resultOf(project)).alegaciones[0].status === 'abierta';

/** The credit pays for two. */
async function onProvisionalList(before?: (projects: TestProject[]) => Promise<unknown>) {
  const convocatoria = await quickConvocatoria(portal, { alegacionDays: 10, credit: 200_000 });
  const projects = await rankedProjects(portal, convocatoria, [1000, 1000, 1000]);
  await closeConvocatoria(portal, convocatoria);
  await before?.(projects);
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  for (const project of projects) await waive(project);
  return projects;
}

it('hears a winner whose only line is struck afterwards, and gives a term to nobody whose row stays', async () => {
  const [struck, bystander, promoted] = await onProvisionalList();
  const { convocatoria } = struck;
  await bodyOf(strike(portal, struck));
  expect((await expectRefusal(finalList(struck), 409, 'change_unheard')).message).toContain(
    '(n.º 1)',
  );
  expect(await tasksOf(portal.coordinador, 'publish_final', convocatoria.id)).toEqual([]);
  expect(await tasksOf(portal.coordinador, 'correct_provisional', convocatoria.id)).toHaveLength(1);

  const list = await correct(struck);
  expect(list.termFor).toEqual([1, 3]);
  expect(await textOf(bystander.owner.get(`${convocatoria.url}/lists/2/pdf`))).toContain(
    '(n.º 1 y n.º 3)',
  );
  expect(await Promise.all([struck, bystander, promoted].map(hasOpenTerm))).toEqual([
    true,
    false,
    true,
  ]);
  const noticeTo = async ({ owner }: TestProject) =>
    (await noticesOf(owner, 'Lista provisional'))[0].body;
  expect(await noticeTo(struck)).toContain('Se puede presentar una alegación');
  expect(await noticeTo(bystander)).not.toContain('Se puede presentar una alegación');

  await expectRefusal(finalList(struck), 409, 'term_running');
  for (const project of [struck, promoted]) await waive(project);
  await bodyOf(finalList(struck));
});

it('hears whoever is overtaken because staff change their mind about another project', async () => {
  const [first, , third] = await onProvisionalList(([one]) => bodyOf(strike(portal, one)));
  await bodyOf(strike(portal, first, []));
  expect((await expectRefusal(finalList(third), 409, 'change_unheard')).message).toContain(
    '(n.º 3)',
  );
});

it('hears a project whose own alegación ends in a lower score', async () => {
  const convocatoria = await quickConvocatoria(portal, { alegacionDays: 10 });
  const project = await admittedProject(portal, { convocatoria });
  const reading = await sentEvaluation(portal, project, '24/24/16/16');
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  const reopening = { upheld: true, effect: 'reabrir', evaluatorNote: 'Lee el anexo.' };
  await bodyOf(answerAlegacion(portal.coordinador, await allege(project), reopening));
  await bodyOf(resend(reading, '20/24/16/16'));
  await expectRefusal(finalList(project), 409, 'change_unheard');
});

it('hears a readmitted project that is then denied', async () => {
  const convocatoria = await quickConvocatoria(portal, { alegacionDays: 10 });
  const project = await admittedProject(portal, { convocatoria });
  const reasonIds = [(await newReason(portal, 'exclusion')).id];
  await bodyOf(portal.coordinador.post(`${project.url}/exclude`).send({ reasonIds }));
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  await bodyOf(
    answerAlegacion(portal.coordinador, await allege(project), {
      upheld: true,
      effect: 'readmitir',
    }),
  );
  await sentEvaluation(portal, project, '15/15/10/10');
  await expectRefusal(finalList(project), 409, 'change_unheard');
});

it('opens no term when only the closing text is corrected', async () => {
  const [project] = await onProvisionalList();
  expect(await correct(project, { notice: 'Cabe recurso.' })).toMatchObject({
    termEndsAt: null,
    termFor: [],
  });
  await bodyOf(finalList(project));
});

it('says on a replaced or annulled list, its files and its code, what became of it', async () => {
  const [project] = await onProvisionalList();
  const { convocatoria } = project;
  const codeOf = async (number: number) =>
    (
      await portal.database.query(
        'SELECT verification_code AS code FROM published_list WHERE convocatoria_id = $1 AND number = $2',
        [convocatoria.id, number],
      )
    )[0].code;
  const caveatOf = async (number: number) =>
    (await bodyOf(portal.anonymous().get(`/api/documents/${await codeOf(number)}`))).caveat;
  const expectEverywhere = async (number: number, caveat: string) => {
    const url = `${convocatoria.url}/lists/${number}`;
    expect(await caveatOf(number)).toBe(caveat);
    expect(await textOf(portal.coordinador.get(`${url}/pdf`))).toContain(caveat);
    expect(await textOf(portal.coordinador.get(`${url}/acta`))).toContain(caveat);
    expect(await sheetOf(portal.coordinador.get(`${url}/export`))).toContain(caveat);
  };

  expect(await caveatOf(1)).toBeNull();
  await correct(project, { notice: 'Cabe recurso.' });
  await expectEverywhere(1, 'Esta lista ha sido sustituida por la lista n.º 2.');
  await bodyOf(
    portal.administrador.post(`${convocatoria.url}/annul`).send({ reason: 'Sin crédito' }),
  );
  await expectEverywhere(2, 'La convocatoria se ha anulado: esta lista no tiene efecto.');
});

it('shows a reader who has applied in a blind call only their own rows, until it is resolved', async () => {
  const convocatoria = await quickConvocatoria(portal, { blindReview: true });
  const [other] = await rankedProjects(portal, convocatoria, [1000]);
  const reader = await portal.signedIn(['evaluador', 'presentador']);
  const own = await admittedProject(portal, { convocatoria, owner: reader });
  await bodyOf(reader.post(`${own.url}/withdraw`));
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(publish(portal.coordinador, convocatoria, 'admision'));
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  const readAll = async () => {
    const texts: string[] = [];
    for (const url of [`${convocatoria.url}/lists/1`, `${convocatoria.url}/lists/2`])
      texts.push(
        JSON.stringify(await bodyOf(reader.get(url))),
        await textOf(reader.get(`${url}/pdf`)),
        await sheetOf(reader.get(`${url}/export`)),
      );
    return texts;
  };
  const naming = (texts: string[], { username }: { username: string }) =>
    texts.filter((text) => new RegExp(`${username}\\b`).test(text)).length;

  const blind = await readAll();
  expect([naming(blind, reader), naming(blind, other.owner)]).toEqual([6, 0]);
  await expectRefusal(
    reader.get(`/api/reports?convocatoriaId=${convocatoria.id}`),
    404,
    'not_found',
  );
  await bodyOf(finalList(other));
  expect(naming(await readAll(), other.owner)).toBe(6);
});
