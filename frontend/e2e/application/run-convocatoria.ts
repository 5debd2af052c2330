import { expect, type Page } from '@playwright/test';
import { typeDay } from '../support/days';
import {
  button,
  choose,
  confirm,
  expectPage,
  field,
  group,
  inspect,
  link,
  openMenuItem,
  openTab,
} from '../support/journey';
import { openConvocatoriaSetUp } from './build-form';

const OPEN_CONVOCATORIA = 'Innovación aplicada en el aula y el taller';

export async function workTheList(page: Page) {
  await openMenuItem(page, 'Proyectos');
  await choose(page.getByRole('combobox', { name: 'Estado' }), 'Presentado');
  await expect(page.getByRole('cell', { name: 'Admitido' })).toHaveCount(0);
  await field(page, 'Seleccionar toda la página').check();
  await inspect(page, 'projects-selected');
  const selected = group(page, 'Acciones con la selección');
  const csv = await page.request.get(
    (await link(selected, 'Exportar a CSV').getAttribute('href'))!,
  );
  expect((await csv.text()).trim().split('\n')).toHaveLength(await page.getByRole('row').count());

  await button(selected, 'Admitir').click();
  await button(page.getByRole('dialog'), 'Admitir').click();
  await expect(
    page.getByRole('dialog').getByText('El proyecto tiene una subsanación abierta.'),
  ).toHaveCount(7);
  await inspect(page, 'bulk-report');
  await confirm(page, 'Hecho');
  await expect(selected).toContainText('9 seleccionados');

  await page.getByRole('row').nth(1).getByRole('link').click();
  // The list has a «Transferir» too, and stays until the project's page has loaded.
  await expect(selected).toBeHidden();
  await button(page, 'Transferir').click();
  await choose(field(page, 'Nueva persona responsable'), 'Bentor', 'bentor');
  await field(page, 'Motivo').fill('Traslado de centro.');
  await inspect(page, 'transfer');
  await confirm(page, 'Transferir');
  await openTab(page, 'Historial');
  await expect(page.getByText('Bentor Armas Negrín: Traslado de centro.')).toBeVisible();
}

export async function fileOnBehalf(page: Page) {
  await openMenuItem(page, 'Proyectos');
  await link(page, 'Nuevo proyecto').click();
  await choose(field(page, 'En nombre de'), 'Ariadna', 'ariadna');
  await inspect(page, 'on-behalf');
  await button(group(page, 'Proyectos en red'), 'Empezar').click();
  await expect(page.getByText('Responsable: Ariadna Perdomo Rey')).toBeVisible();
  await expect(page.getByText('IES Tajinaste Rojo')).toBeVisible();
}

export async function disownTeam(page: Page) {
  await openMenuItem(page, 'Proyectos');
  await openTab(page, 'Equipos en los que figuras');
  await inspect(page, 'teams');
  await button(page, /^No participo en/).click();
  await confirm(page, 'No participo');
  await expect(page.getByText('Has indicado que no participas')).toBeVisible();
}

export async function runConvocatoriaLife(page: Page, teacher: Page) {
  const withReason = async (label: string, reason: string) => {
    await field(page, 'Motivo').fill(reason);
    await confirm(page, label);
  };
  await openConvocatoriaSetUp(page, OPEN_CONVOCATORIA);
  await button(page, 'Ampliar el plazo').click();
  await typeDay(page, 'Nuevo último día', 25);
  await withReason('Ampliar', 'Coincide con las evaluaciones.');
  await button(page, 'Cerrar el plazo').click();
  await withReason('Cerrar el plazo', 'Se adelanta la resolución.');

  await teacher.goto('/convocatorias');
  await expect(link(teacher, `Ver las bases: ${OPEN_CONVOCATORIA}`)).toBeVisible();
  await expect(link(teacher, `Participar: ${OPEN_CONVOCATORIA}`)).toBeHidden();
  await page.getByText('Casos excepcionales').click();
  await button(page, 'Autorizar fuera de plazo').click();
  await choose(field(page, 'Persona'), 'Yaiza', 'yaiza');
  await typeDay(page, 'Hasta el día', 2);
  await inspect(page, 'late-applicant');
  await withReason('Autorizar', 'Avería acreditada.');
  await inspect(page, 'call-published');

  await teacher.goto('/');
  await link(teacher, 'Continuar: Gemelo digital del taller de mecanizado').click();
  await button(teacher, /Revisar y presentar/).click();
  await button(teacher, 'Presentar solicitud').click();
  await expectPage(teacher, 'Solicitud presentada');

  await button(page, 'Anular la convocatoria').click();
  await withReason('Anular la convocatoria', 'Se retira el crédito.');
  await teacher.goto('/convocatorias');
  await link(teacher, `Ver las bases: ${OPEN_CONVOCATORIA}`).click();
  await expect(teacher.getByRole('dialog').getByRole('alert')).toContainText(
    'Se retira el crédito.',
  );
  await expect(teacher.getByRole('dialog')).not.toContainText('Avería');

  await button(page, 'Duplicar').click();
  await confirm(page, 'Duplicar');
  await expectPage(page, `${OPEN_CONVOCATORIA} (copia)`);
  await expect(link(page, /Bases de la convocatoria\.pdf/)).toBeVisible();
  await expect(link(page, 'Editar Proyectos en red')).toBeVisible();
  await button(page, 'Editar datos y bases').click();
  await field(page, 'Proyectos por persona').fill('2');
  await inspect(page, 'call-edit');
  await confirm(page, 'Guardar');
  await expect(page.getByText('2 proyectos por persona y 8 proyectos por centro')).toBeVisible();
  await expect(button(page, 'Publicar')).toBeEnabled();
}

export async function tryForm(page: Page) {
  await openMenuItem(page, 'Convocatorias');
  await link(page, 'Probar formularios').click();
  await button(page, /Plan de trabajo/).click();
  await field(page, 'Alumnado que participa').fill('3000');
  await expect(page.getByText('No puede ser mayor que 2.000.')).toBeVisible();
  await button(page, 'Añadir fila').click();
  await inspect(page, 'test-forms');
  await button(page, /Contacto y declaraciones/).click();
  await field(page, 'Sí').check();
  await expect(field(page, 'Importe de esas ayudas')).toBeVisible();
  await inspect(page, 'test-forms-declarations');
  await button(page, /Revisar y presentar/).click();
  await expect(page.getByText('la solicitud aún no se podría presentar')).toBeVisible();
}
