import { expect, type Page } from '@playwright/test';
import { expectSaved, next, submit } from '../../steps/apply';
import { typeDay } from '../../support/days';
import { button, choose, confirm, field, fill, group, inspect, link } from '../../support/journey';
import { addressOf, CALL, FUNDED, PARTNER, TITLE, UNFUNDED, type Year } from './cast';
import { expectShown, linkedPdfText, openTask } from './moves';

const openStep = (page: Page, name: string) =>
  button(page.getByRole('navigation', { name: 'Pasos de la solicitud' }), new RegExp(name)).click();

async function start(page: Page, title: string, family: string) {
  await openTask(page, 'Participar', CALL);
  await button(page, 'Empezar').dblclick();
  await field(page, 'Título').fill(title);
  await choose(field(page, 'Familias profesionales'), family, family);
  await page.keyboard.press('Escape');
}

async function describe(page: Page) {
  await openStep(page, 'El proyecto');
  await fill(page, {
    Resumen: 'El alumnado ensayará averías reales en una réplica digital de la planta. '.repeat(20),
    'Objetivos e indicadores': 'Diagnosticar antes.',
  });
  await field(page, 'Digitalización').check();
  await field(page, 'No').check();
  await next(page);
  await button(page, 'Añadir fila').click();
  await fill(page, {
    'Alumnado que participa': '48',
    Actividad: 'Modelar la planta',
    'Difusión y transferencia': 'Publicaremos una guía.',
  });
  await field(page, 'Grado medio').check();
  await typeDay(page, 'Fecha de fin', 50);
  await next(page);
  await fill(page, { 'Teléfono de contacto': '922 000 000' });
  await field(page, 'No').check();
  await page.getByRole('checkbox', { name: /^Declaro/ }).check();
  await expectSaved(page);
}

async function addOwnerAndCompany(page: Page, company: string, address: string) {
  await openStep(page, 'Equipo y socios');
  await button(page, 'Añadirme').click();
  await choose(field(page, 'Función'), 'Coordinación');
  await button(page, 'Añadir empresa').click();
  await fill(group(page, 'Empresa 1'), { Nombre: company, 'Correo de la empresa': address });
}

async function addTeacher(page: Page, place: number, name: string, who: string) {
  await button(page, 'Añadir persona').click();
  const person = group(page, `Persona ${place}`);
  await fill(person, { 'Nombre y apellidos': name, 'Correo electrónico': addressOf(who) });
  await choose(field(person, 'Función'), 'Docente');
  return person;
}

async function addLine(page: Page, section: string, concept: string, price: string) {
  const lines = group(page, section);
  await button(lines, 'Añadir gasto').click();
  await fill(lines, { Concepto: concept, Unidades: '1' });
  await lines.getByLabel('Precio unitario').fill(price);
  return lines;
}

export async function applyTogether({ teacher, coauthor, mailbox }: Year) {
  await start(teacher, TITLE, 'Energía y Agua');
  await addOwnerAndCompany(teacher, 'Aguas del Sur, S. L.', addressOf('aguas'));
  await addTeacher(teacher, 2, 'Berta Sosa Lima', 'berta');
  const colleague = await addTeacher(teacher, 3, 'Julián Mora Quintero', 'coauthor');
  await choose(field(colleague, 'Centro'), PARTNER, 'mercedes');
  await button(teacher, 'Añadir centro socio').click();
  await choose(field(group(teacher, 'Centro socio 1'), 'Centro'), PARTNER, 'mercedes');
  await button(teacher, 'Invitar a redactar').click();
  await fill(teacher.getByRole('dialog'), { 'Correo electrónico': addressOf('coauthor') });
  await confirm(teacher, 'Invitar');
  await expectShown(teacher, 'Méritos: 2 de 6');
  await inspect(teacher, 'year-team');
  const ownName = field(group(teacher, 'Persona 1'), 'Nombre y apellidos');
  expect(await ownName.evaluate((box) => box.scrollWidth <= box.clientWidth)).toBe(true);

  await coauthor.goto(
    await mailbox.linkIn(addressOf('coauthor'), `Te han invitado a redactar: ${TITLE}`),
  );
  await link(coauthor, 'Continuar el borrador').click();
  await describe(coauthor);

  await openStep(teacher, 'Presupuesto');
  await addLine(teacher, 'Equipamiento', 'Sensores de presión y caudal', '2.400');
  const shared = await addLine(teacher, 'Material fungible', 'Membranas de ensayo', '1.200');
  await choose(shared.getByRole('combobox'), PARTNER);
  const last = await addLine(teacher, 'Desplazamientos y difusión', 'Jornada final', '400,01');
  await expectShown(teacher, /el máximo es 4\.000,00\s€/);
  await last.getByLabel('Precio unitario').fill('400');
  await expect(button(teacher, /Contacto y declaraciones.*Completo/)).toBeVisible();
  await openStep(teacher, 'Revisar y presentar');
  await submit(teacher, 1);
  expect(await linkedPdfText(link(teacher, 'Descargar el justificante'))).toContain(
    'Importe solicitado 4.000,00 €',
  );
  await expectShown(coauthor, 'La solicitud ya está presentada.');
  await inspect(coauthor, 'year-coauthor-after-submission');
}

export async function applyAlone({ rival }: Year) {
  for (const [title, price, number] of [
    [FUNDED, '3.000', 2],
    [UNFUNDED, '900', 3],
  ] as const) {
    await start(rival, title, 'Imagen Personal');
    await describe(rival);
    await addOwnerAndCompany(rival, 'Aloe Vivo', addressOf('aloe'));
    await next(rival);
    await addLine(rival, 'Equipamiento', 'Equipo', price);
    await openStep(rival, 'Revisar y presentar');
    await submit(rival, number);
  }
}
