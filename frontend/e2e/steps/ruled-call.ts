// A call with endorsements, limits and merits. The sample sends no mail, so it cannot be used.
import { expect, type Page } from '@playwright/test';
import { openPart } from '../support/builder';
import { canarianDay } from '../support/days';
import {
  button,
  choose,
  confirm,
  expectPage,
  field,
  fill,
  group,
  inspect,
  link,
  openMenuItem,
  openTab,
} from '../support/journey';

export const CONVOCATORIA = 'Aula y empresa';
export const LEAD = {
  code: '1',
  name: 'IES La Sede',
  island: 'La Gomera',
  email: 'sede@example.org',
};
export const PARTNER = {
  code: '2',
  name: 'CIFP El Socio',
  island: 'Tenerife',
  email: 'socio@example.org',
};

export async function post(page: Page, path: string, data: object = {}) {
  const reply = await page.request.post(`/api/${path}`, { data });
  await expect(reply).toBeOK();
  return reply.status() === 204 ? undefined : reply.json();
}

/** Gives that browser a new account, and signs it in. */
export async function join(admin: Page, page: Page, username: string, role: string) {
  const names = { firstName: username, lastName: 'de Prueba' };
  const { url } = await post(admin, 'users/invitations', {
    ...names,
    email: `${username}@example.org`,
    roles: [role],
  });
  const account = { username, password: 'tres lagartos al sol' };
  await post(page, 'invitation', {
    ...names,
    ...account,
    token: new URL(url).searchParams.get('token'),
  });
  await post(page, 'login', account);
  return page;
}

/** Open, and with one merit. Its limits and endorsements are still to be set. */
export async function plainConvocatoria(admin: Page) {
  const lead = await post(admin, 'educational-centers', LEAD);
  await post(admin, 'educational-centers', PARTNER);
  const { id } = await post(admin, 'convocatorias', {
    ...{ title: CONVOCATORIA, bases: 'Retos con empresas.', calendarId: 1, credit: 1_000_000 },
    ...{ opensOn: canarianDay(-1), closesOn: canarianDay(30), allocationRule: 'detener' },
    ...{ evaluatorsPerProject: 2, subsanacionDays: 10 },
  });
  const criteria = [{ id: 'calidad', kind: 'points', title: 'Calidad', maxPoints: 91, step: 1 }];
  const merit = { id: 'empresas', title: 'Empresas', source: 'companies', scale: 'per_unit' };
  const rubric = await post(admin, 'rubrics', {
    ...{
      convocatoriaId: id,
      name: 'Baremo',
      sections: [{ id: 'unica', title: 'Única', criteria }],
    },
    merits: [{ ...merit, pointsPerUnit: 1, maxPoints: 3 }],
  });
  const fields = [{ id: 'resumen', type: 'long_text', label: 'Resumen', required: true }];
  const type = await post(admin, `convocatorias/${id}/project-types`, {
    ...{ name: 'Con empresa', description: '', rubricId: rubric.id, maxAmount: 300_000 },
    sections: [{ id: 'proyecto', title: 'El proyecto', fields }],
    budgetSections: [{ id: 'material', title: 'Material' }],
  });
  await post(admin, `convocatorias/${id}/publish`);
  return { id, typeId: type.id, rubricId: rubric.id, leadId: lead.id };
}

export async function setRules(page: Page, { id, typeId }) {
  await page.goto(`/convocatorias/${id}/project-types/${typeId}/edit`);
  await openPart(page, 'Presupuesto');
  await fill(page, { 'Aumento por centro socio': '1.000' });
  await inspect(page, 'project-type-funding');
  await openPart(page, 'Requisitos');
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await fill(page, { 'Mínimo de personas': '1' });
  await inspect(page, 'project-type-requirements');
  await button(page, 'Guardar modalidad').click();
  await expectPage(page, CONVOCATORIA);
}

export async function addMerit(page: Page, { id, rubricId }) {
  await page.goto(`/convocatorias/${id}/rubrics/${rubricId}/edit`);
  await button(page, 'Añadir mérito').click();
  const merit = group(page, 'Mérito 2');
  await fill(merit, { 'Nombre del mérito': 'Socios', 'Puntos por unidad': '2', Tope: '6' });
  await expect(page.getByText('Puntuación máxima: 100')).toBeVisible();
  await inspect(page, 'rubric-merits');
  await button(page, 'Guardar rúbrica').click();
  await link(page, 'Probar: Baremo').click();
  await fill(page, { Socios: '4' });
  await expect(page.getByText('6 de 6')).toBeVisible();
  await inspect(page, 'trial-merits');
}

export async function nameHead(page: Page, username: string) {
  await openMenuItem(page, 'Usuarios');
  await openTab(page, 'Dirección de centros');
  await button(page, 'Nombrar').click();
  await choose(field(page, 'Centro'), PARTNER.name, 'socio');
  await choose(field(page, 'Persona'), username, username);
  await confirm(page, 'Nombrar');
  await expect(page.getByRole('row', { name: PARTNER.name })).toContainText('En el cargo');
  await inspect(page, 'heads');
}
