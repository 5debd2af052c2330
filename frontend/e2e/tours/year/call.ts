import { expect, type Page } from '@playwright/test';
import { expectToast } from '../../support/account';
import { addField, openPart } from '../../support/builder';
import { typeDay } from '../../support/days';
import {
  button,
  confirm,
  expectPage,
  field,
  fill,
  group,
  inspect,
  link,
  openMenuItem,
} from '../../support/journey';
import { CALL, HOW_TO_REFUND, type Year } from './cast';
import { confirmTwice, expectShown, goHome, openTask } from './moves';

const TYPE = 'Retos con empresa';

/** The execution has already begun, so that dated changes and invoices need no other clock. */
const DAYS = {
  'Primer día': -1,
  'Último día': 30,
  'Fin de la evaluación': 45,
  'Inicio de la ejecución': -99,
  'Fin de la ejecución': 100,
  'Fin de la justificación': 130,
};

const openPhase = (admin: Page, name: string) =>
  link(admin.getByRole('navigation', { name: 'Fases' }), name).click();

async function createCall(admin: Page) {
  await openMenuItem(admin, 'Inicio');
  await link(admin, 'Crear: Crea la primera convocatoria').click();
  await admin.getByText(/^Más opciones/).click();
  await fill(admin, {
    Título: CALL,
    Crédito: '7.000',
    Bases: 'Se financian retos que un centro resuelve con una empresa de su entorno.',
    'Proyectos por persona': '2',
    'Aviso para quien presenta':
      'La Dirección General trata tus datos para resolver la convocatoria.',
  });
  for (const [label, days] of Object.entries(DAYS)) await typeDay(admin, label, days);
  await button(admin, 'Guardar y continuar').dblclick();
  await expectPage(admin, CALL);
}

async function addType(admin: Page) {
  await link(admin, 'Añadir modalidad').click();
  await button(admin, 'Usar la plantilla').click();
  await fill(admin, { 'Nombre de la modalidad': TYPE, 'Importe máximo por proyecto': '3.000' });
  await openPart(admin, 'Equipo y socios');
  await fill(admin, { 'Mínimo de empresas': '1' });
  await openPart(admin, 'Presupuesto');
  await fill(admin, { 'Aumento por centro socio': '1.000', 'Techo del importe': '6.000' });
  await openPart(admin, 'Documentos');
  await button(admin, 'Quitar documento 2').click();
  await field(admin, 'Es obligatorio').uncheck();
  await openPart(admin, 'Requisitos');
  const settings = admin.getByRole('region', { name: 'Ajustes' });
  for (const box of await settings.getByRole('checkbox').all()) await box.check();
  await fill(admin, {
    'Máximo de personas': '6',
    'Proyectos en los que puede estar una persona': '2',
  });
  await button(admin, 'Guardar modalidad').dblclick();
  await expectShown(admin, 'sin centros socios');
}

async function addMerit(admin: Page) {
  await openPhase(admin, 'Rúbricas');
  await link(admin, /^Editar: /).click();
  await button(admin, 'Añadir mérito').click();
  await fill(group(admin, 'Mérito 1'), {
    'Nombre del mérito': 'Centros socios',
    'Puntos por unidad': '2',
    Tope: '6',
  });
  await button(admin, 'Guardar rúbrica').click();
  await expectShown(admin, 'Criterios y méritos, sobre 106 puntos');
}

async function planExecution(admin: Page) {
  await openPhase(admin, 'Plan de ejecución');
  await admin.getByRole('checkbox', { name: 'Llevar los pagos en el portal' }).check();
  await fill(admin, {
    Anticipo: '80',
    'Margen sin autorización': '10',
    'Cómo se reintegra (opcional)': HOW_TO_REFUND,
  });
  await button(admin, 'Guardar').click();
  await expectToast(admin, 'Plan guardado');
  await inspect(admin, 'year-plan');
  await link(admin, `Editar: ${TYPE}`).click();
  await button(admin, 'Añadir entrega').click();
  await fill(admin, { 'Nombre de la entrega': 'Informe intermedio' });
  await typeDay(admin, 'Último día', 60);
  const students = await addField(admin, 'Alumnado participante', 'Número');
  await students.getByRole('checkbox', { name: /^Es un indicador/ }).check();
  await button(admin.getByRole('navigation', { name: 'Partes del plan' }), 'Certificados').click();
  await fill(admin, { 'Horas que se certifican': '40' });
  await button(admin, 'Guardar').click();
  await expectShown(admin, 'Horas que certifica: 40');
}

export async function publishCall({ admin }: Year) {
  await createCall(admin);
  await addType(admin);
  await addMerit(admin);
  await openPhase(admin, 'Documentos oficiales');
  await button(admin, 'Editar').click();
  await fill(admin, {
    Órgano: 'Dirección General de Formación Profesional',
    'Quién firma': 'Olga Rivero Díaz',
    Lugar: 'Telde',
  });
  await confirm(admin, 'Guardar');
  await planExecution(admin);

  await openPhase(admin, 'Publicación');
  await button(admin, 'Cambiar la parte pública').click();
  await field(admin, /^Mostrar la convocatoria a cualquiera/).check();
  await field(admin, /^Ofrecer el banco/).check();
  await confirm(admin, 'Guardar');
  await button(admin, 'Publicar').click();
  await confirmTwice(admin, 'Publicar');
  await expectShown(admin, 'Plazo abierto');
  await inspect(admin, 'year-call');
}

export async function askAboutCall({ rival, staff, stranger }: Year) {
  await goHome(rival);
  await link(rival, `Ver las bases: ${CALL}`).click();
  await link(rival, 'Preguntas y respuestas').click();
  await button(rival, 'Hacer una pregunta').click();
  await fill(rival, { Pregunta: 'Soy Sara, del San Telmo. ¿Vale una cooperativa como empresa?' });
  await confirmTwice(rival, 'Enviar la pregunta');

  await openTask(staff, 'Responder', CALL);
  await button(staff, 'Responder').click();
  await staff.getByRole('checkbox', { name: /^Publicar también/ }).check();
  await fill(staff, {
    Respuesta: 'Sí, si ya está constituida.',
    'Pregunta que se publica': '¿Vale una cooperativa como empresa?',
  });
  await confirm(staff, 'Responder y publicar');

  await link(stranger, 'Ver las convocatorias y los proyectos, sin cuenta').click();
  await link(stranger, CALL).click();
  await stranger.getByText('Cómo se valora').click();
  await expectShown(stranger, '2 puntos por centro socio, hasta 6.');
  await expectShown(stranger, 'Sí, si ya está constituida.');
  await expect(stranger.getByText('San Telmo')).toHaveCount(0);
  await inspect(stranger, 'year-public-call');
}
