import { expect, type Locator, type Page } from '@playwright/test';
import { extractText } from 'unpdf';
import { CONVOCATORIA, fundedProject, LEAVER, TITLE } from './steps/funded-call';
import { join, LEAD, PARTNER } from './steps/ruled-call';
import { createAdministrador } from './steps/set-up';
import { expectToast } from './support/account';
import { addField } from './support/builder';
import { canarianDay, typeDay } from './support/days';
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
  portalForFile,
  test,
} from './support/journey';
import { mailboxForFile } from './support/mailbox';

const mailbox = mailboxForFile();
const portal = portalForFile([], () => ({ SMTP_URL: mailbox.url() }));

const JOINER = { name: 'Carmen Llega Tarde', email: 'carmen@example.org' };
const INTERIM = 'Informe intermedio';
const INVOICE = {
  name: 'factura.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n%%EOF\n'),
};

const rowOf = (scope: Page | Locator, name: string | RegExp) => scope.getByRole('row', { name });
const typed = (daysAhead: number) => canarianDay(daysAhead).split('-').reverse().join('/');

async function openTask(page: Page, name: string) {
  await page.goto('/dashboard');
  await link(page, name).click();
}

async function act(page: Page, label: string) {
  await button(page, label).click();
  await confirm(page, label);
}

/** Pastes cells as a spreadsheet copies them. */
async function pasteRows(page: Page, rows: string[][]) {
  await page.getByLabel('Pega aquí las filas').evaluate(
    (box, text) => {
      box.focus();
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      box.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    rows.map((row) => `${row.join('\t')}\r\n`).join(''),
  );
}

test('from acceptance, through an advance, a substitution, a report and a refund, to part-year certificates', async ({
  openBrowser,
  visit,
}) => {
  const staff = await visit(/\S+\/instalar\S+/.exec(portal.output)![0]);
  await createAdministrador(staff);
  const person = async (username: string, role: string) =>
    join(staff, await openBrowser(portal.url), username, role);
  const teacher = await person('docente', 'presentador');
  const { id, projectId } = await fundedProject(
    staff,
    teacher,
    await person('lectora', 'evaluador'),
  );
  const home = `/proyectos/${projectId}`;

  await test.step('staff plan an advance, an interim report with an indicator, and 40 hours', async () => {
    await staff.goto(`/convocatorias/${id}/gestion`);
    await link(staff, 'Plan de ejecución').click();
    await staff.getByRole('checkbox', { name: 'Llevar los pagos en el portal' }).check();
    await fill(staff, { Anticipo: '100', 'Margen sin autorización': '10' });
    await field(staff, 'Cómo se reintegra (opcional)').fill('Con el modelo 800.');
    await link(staff, 'Editar: En red').click();
    await confirm(staff, 'Seguir editando');
    await button(staff, 'Guardar').click();
    await expectToast(staff, 'Plan guardado');
    await link(staff, 'Editar: En red').click();
    await button(staff, 'Añadir entrega').click();
    await fill(staff, { 'Nombre de la entrega': INTERIM });
    await typeDay(staff, 'Último día', 20);
    const students = await addField(staff, 'Alumnado participante', 'Número');
    await students.getByRole('checkbox', { name: /^Es un indicador/ }).check();
    await inspect(staff, 'plan-builder');
    await button(
      staff.getByRole('navigation', { name: 'Partes del plan' }),
      'Certificados',
    ).click();
    await fill(staff, { 'Horas que se certifican': '40' });
    await button(staff, 'Guardar').click();
    await expect(staff.getByText('Horas que certifica: 40 en general')).toBeVisible();
    await inspect(staff, 'plan');
  });

  await test.step('the award is accepted, and its advance is paid to each centre once', async () => {
    await teacher.goto(home);
    await act(teacher, 'Aceptar la ayuda');
    await openTask(staff, `Ver los pagos: ${CONVOCATORIA}`);
    await expect(rowOf(staff, PARTNER.name)).toContainText(/2\.000,00\s€.*0,00\s€.*2\.000,00\s€/);
    await inspect(staff, 'ledger');
    await button(staff, `Registrar: ${LEAD.name}, n.º 1`).click();
    await expect(field(staff, 'Importe')).toHaveValue('3.000,00');
    await typeDay(staff, 'Día en que se hizo', 0);
    await inspect(staff, 'payment-dialog');
    await confirm(staff, 'Registrar');
    const sheet = [
      ['N.º de registro', 'Código del centro', 'Importe', 'Fecha'],
      ['1', PARTNER.code, '2.000,00 €', typed(0)],
    ];
    await button(staff, 'Importar pagos').click();
    await inspect(staff, 'paste-box');
    await pasteRows(staff, sheet);
    await expect(button(staff, 'Importar 1 apunte')).toBeEnabled();
    await inspect(staff, 'payments-import');
    await confirm(staff, 'Importar 1 apunte');
    await button(staff, 'Importar pagos').click();
    await pasteRows(staff, sheet);
    await expect(button(staff, 'No hay nada que importar')).toBeDisabled();
    await confirm(staff, 'Cancelar');
    await choose(field(staff, 'Qué mostrar'), 'Por pagar (0)');
    await expect(staff.getByText('No hay ninguno')).toBeVisible();
  });

  await test.step('a substitution is asked for and granted, and a small sum moves unasked', async () => {
    await teacher.goto(home);
    await expect(rowOf(teacher, `Pago a ${PARTNER.name}`)).toContainText('2.000,00');
    await inspect(teacher, 'execution-home');
    await button(teacher, 'Cambiar el equipo').click();
    await choose(field(teacher, 'Persona'), LEAVER.name);
    await typeDay(teacher, 'Su último día', -80);
    await expect(field(teacher, 'Su primer día')).toHaveValue(typed(-79));
    await fill(teacher, {
      'Nombre y apellidos': JOINER.name,
      'Correo electrónico': JOINER.email,
      Motivo: 'Traslado a otro centro.',
    });
    await inspect(teacher, 'team-change');
    await confirm(teacher, 'Pedir el cambio');

    await openTask(staff, `Decidir: ${TITLE}`);
    await expect(staff.getByRole('article', { name: JOINER.name })).toContainText(
      'Traslado a otro centro.',
    );
    await inspect(staff, 'change-to-decide');
    await act(staff, 'Conceder');

    await teacher.reload();
    await expect(rowOf(teacher, LEAVER.name)).toContainText('Ya no está');
    await button(teacher, 'Mover dinero').click();
    await choose(field(group(teacher, 'De dónde sale'), 'Partida'), 'Material');
    await choose(field(group(teacher, 'Adónde va'), 'Partida'), 'Viajes');
    await fill(teacher, { Importe: '200', Motivo: 'Una visita al otro centro.' });
    await inspect(teacher, 'budget-change');
    await confirm(teacher, 'Pedir el cambio');
    await expect(rowOf(teacher, 'Viajes')).toContainText('200,00');
  });

  await test.step('the interim report is sent, corrected and approved, and its indicator adds up', async () => {
    await openTask(teacher, `Entregar: ${TITLE}`);
    await expectPage(teacher, INTERIM);
    await teacher.getByLabel('Actividades realizadas').fill('Hemos montado las mallas.');
    await teacher.getByLabel('Alumnado participante').fill('4');
    await inspect(teacher, 'delivery-form');
    await act(teacher, 'Presentar la entrega');

    await openTask(staff, `Revisar: ${TITLE}`);
    await button(staff, 'Pedir correcciones').click();
    await staff.getByRole('checkbox', { name: 'Alumnado participante' }).check();
    await field(staff, /^Qué hay que corregir/).fill('Cuenta estudiantes, no grupos.');
    await confirm(staff, 'Enviar la petición');
    await teacher.reload();
    await expect(teacher.getByText('Cuenta estudiantes, no grupos.')).toBeVisible();
    await expect(teacher.getByLabel('Actividades realizadas')).toHaveCount(0);
    await teacher.getByLabel('Alumnado participante').fill('86');
    await act(teacher, 'Presentar la corrección');
    await staff.reload();
    await expect(link(staff, 'Corrección 1 en PDF')).toBeVisible();
    await inspect(staff, 'delivery-review');
    await act(staff, 'Aprobar');
    await openMenuItem(staff, 'Informes');
    await expect(staff.getByText('Alumnado participante').first()).toBeVisible();
    await inspect(staff, 'reports-in-execution');
  });

  await test.step('expenses come from the budget and from a sheet, and go into the final account', async () => {
    await teacher.goto(home);
    await link(teacher, 'Anotar gastos').click();
    await choose(field(teacher, 'Añadir un gasto desde el presupuesto'), 'Mallas');
    const expenses = group(teacher, /^Gastos: Material/);
    await fill(expenses, {
      Proveedor: 'Redes, S. L.',
      'Número de factura': '17',
      Importe: '2.200',
    });
    for (const label of ['Fecha de la factura', 'Fecha de pago'])
      await typeDay(teacher, label, -30);
    await button(teacher, 'Pegar o importar una hoja').click();
    await pasteRows(teacher, [
      [
        'Concepto',
        'Proveedor',
        'Factura',
        'Fecha de la factura',
        'Fecha de pago',
        'Importe',
        'Centro',
      ],
      ['Sensores', 'Solar, S. L.', 'A-4', typed(-20), typed(-10), '2.000,00 €', PARTNER.name],
    ]);
    await confirm(teacher, 'Importar 1 gasto');
    await expect(field(expenses, 'Proveedor')).toHaveCount(2);
    for (const count of [1, 2]) {
      await expenses
        .locator('input[type=file]')
        .nth(count - 1)
        .setInputFiles(INVOICE);
      await expect(expenses.getByRole('link', { name: /factura\.pdf/ })).toHaveCount(count);
    }
    await inspect(teacher, 'expenses');
    await link(teacher, 'Volver al proyecto').click();
    await link(teacher, 'Preparar: Justificación').click();
    await field(teacher, 'Actividades y resultados').fill('El huerto se riega solo.');
    await teacher.getByRole('checkbox', { name: /^Declaro/ }).check();
    await button(teacher, 'Presentar la justificación').click();
    await expect(teacher.getByRole('dialog')).toContainText(
      /Justificas 4\.200,00\s€ de una ayuda de 5\.000,00\s€/,
    );
    await confirm(teacher, 'Presentar la justificación');
  });

  await test.step('its approval leaves 800 € to refund, which is a task until it is recorded', async () => {
    await openTask(staff, `Revisar: ${TITLE}`);
    const invoice = staff.getByRole('link', { name: /factura\.pdf/ }).first();
    expect((await invoice.boundingBox())!.width).toBeGreaterThan(60);
    await button(staff, 'Aprobar y cerrar').click();
    await expect(field(staff, `Se da por justificado a ${LEAD.name}`)).toHaveValue('2.200,00');
    await expect(staff.getByRole('dialog')).toContainText(
      /se le notificará un reintegro de 800,00\s€/,
    );
    await inspect(staff, 'approve-by-center');
    await confirm(staff, 'Aprobar y cerrar');
    await openTask(teacher, `Ver el importe: ${TITLE}`);
    await expect(teacher.getByText(/Hay que reintegrar 800,00\s€/)).toBeVisible();
    await expect(
      teacher.getByText('Cómo se reintegra: Con el modelo 800.', { exact: true }),
    ).toBeVisible();
    await inspect(teacher, 'refund-due');

    await staff.goto(`/convocatorias/${id}/gestion`);
    await openTab(staff, 'Ejecución');
    await expect(rowOf(staff, TITLE)).toContainText('800,00');
    await inspect(staff, 'call-in-execution');
    await link(staff, TITLE).click();
    await button(staff, 'Registrar un pago o un reintegro').click();
    await expect(staff.getByRole('radio', { name: 'Reintegro del centro' })).toBeChecked();
    await typeDay(staff, 'Día en que se hizo', 0);
    await confirm(staff, 'Registrar');
    await teacher.reload();
    await expect(rowOf(teacher, `Reintegro de ${LEAD.name}`)).toContainText('800,00');
    await expect(teacher.getByText(/Hay que reintegrar/)).toHaveCount(0);
  });

  await test.step('staff confirm the certificates, which reach both teachers by mail and verify', async () => {
    await button(staff, 'Confirmar los certificados').click();
    await expect(group(staff, LEAVER.name)).toContainText('24,00 horas de 40');
    await inspect(staff, 'issue-certificates');
    await confirm(staff, 'Expedir');
    const stranger = await openBrowser(portal.url);
    for (const [{ name, email }, hours] of [
      [JOINER, '16,00'],
      [LEAVER, '24,00'],
    ] as const) {
      const { text } = await extractText(new Uint8Array(await mailbox.attachmentFor(email)), {
        mergePages: true,
      });
      expect(text.replace(/\s+/g, ' ')).toMatch(new RegExp(`${name}.* ${hours} horas`));
      await stranger.goto(`/verificar/${/verificación: ([\dA-F-]+)/.exec(text)![1]}`);
      await expectPage(stranger, 'Documento auténtico');
      await expect(stranger.getByText(`${hours} horas`)).toBeVisible();
    }
    await inspect(stranger, 'part-year-certificate');

    await button(staff, `Revocar el certificado de ${LEAVER.name}`).click();
    await fill(staff, { Motivo: 'Un apellido está mal.' });
    await confirm(staff, 'Revocar');
    await expect(button(staff, 'Expedir los que faltan')).toBeVisible();
    await inspect(staff, 'certificates');
    await stranger.reload();
    await expectPage(stranger, 'Documento revocado');
    await inspect(stranger, 'revoked-certificate');
  });
});
