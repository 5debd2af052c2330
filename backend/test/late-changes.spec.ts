import { expect, it } from '@jest/globals';
import { closeConvocatoria } from './support/convocatorias.js';
import { textOf } from './support/downloads.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { newReason } from './support/reasons.js';
import {
  accept,
  publish,
  quickConvocatoria,
  rankedProjects,
  resolvedProjects,
  resultOf,
} from './support/resolution.js';

const portal = usePortal();

async function onProvisionalList() {
  const convocatoria = await quickConvocatoria(portal, { alegacionDays: 10 });
  const [project] = await rankedProjects(portal, convocatoria, [5000]);
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  return { convocatoria, project };
}

it('hears whoever is excluded after the provisional list', async () => {
  const { convocatoria, project } = await onProvisionalList();
  const waive = () => bodyOf(project.owner.post(`${project.url}/alegacion/waive`));
  const final = () => publish(portal.coordinador, convocatoria, 'definitiva');
  await waive();
  const reasonIds = [(await newReason(portal, 'exclusion')).id];
  await bodyOf(portal.coordinador.post(`${project.url}/exclude`).send({ reasonIds }));
  await expectRefusal(final(), 409, 'exclusion_unheard');

  await bodyOf(
    publish(portal.coordinador, convocatoria, 'provisional', { reason: 'Una exclusión' }),
  );
  await expectRefusal(final(), 409, 'term_running');
  await waive();
  await bodyOf(final());
});

it('says on a list that its call has been annulled', async () => {
  const { convocatoria } = await onProvisionalList();
  const visitante = await portal.signedIn('visitante');
  expect((await bodyOf(visitante.get(`${convocatoria.url}/lists/1`))).annulled).toBe(false);
  await bodyOf(
    portal.administrador.post(`${convocatoria.url}/annul`).send({ reason: 'Sin crédito' }),
  );
  expect((await bodyOf(visitante.get(`${convocatoria.url}/lists/1`))).annulled).toBe(true);
  expect(await textOf(visitante.get(`${convocatoria.url}/lists/1/pdf`))).toContain(
    'no tiene efecto',
  );
});

it('gives ten working days to justify an award accepted after the day for that', async () => {
  const [project] = await resolvedProjects(portal, [5000], { justificationDueOn: '2026-06-30' });
  await portal.travelTo('2026-07-06T10:00Z');
  await bodyOf(accept(project));
  expect((await resultOf(project)).award.term).toMatchObject({
    at: '2026-07-20T22:59:59.999Z',
    expired: false,
  });
});
