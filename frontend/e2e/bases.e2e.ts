import { expect } from '@playwright/test';
import { answerFor, asDocx, BASES } from '../../backend/test/fixtures/bases';
import { AiStandIn } from '../../backend/test/support/ai-stand-in';
import { PDF } from './steps/apply';
import { button, expectPage, field, inspect, link, portalForFile, test } from './support/journey';

const ai = new AiStandIn();
test.beforeAll(() => ai.start());
test.afterAll(() => ai.stop());
const portal = portalForFile(['--demo'], () => ({ ...ai.environment, LOG_LEVEL: 'error' }));

const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

test('Gara proposes a draft call from its bases, which the administrador reviews', async ({
  visit,
}) => {
  const page = await visit(`${portal.url}/convocatorias`, 'administrador');
  await expect(link(page, 'Configurar: Aulas de emprendimiento')).toBeVisible();
  await expect(link(page, 'Crear desde las bases')).toBeHidden();
  await page.goto('/convocatorias/desde-bases');
  await expect(page.getByText(/^API no configurada/)).toBeVisible();
  await expect(link(page, 'Empezar con la plantilla')).toHaveAttribute(
    'href',
    '/convocatorias/new',
  );
  await inspect(page, 'bases-sin-clave');

  await expect(
    await page.request.post('/api/user/settings', { data: { openaiApiKey: 'clave-de-prueba' } }),
  ).toBeOK();
  await page.goto('/convocatorias');
  await link(page, 'Crear desde las bases').click();
  const wrong = 'Los defectos se subsanarán en diez días hábiles.';
  ai.will({
    say: [
      answerFor([
        ...BASES,
        ['El fin de la ejecución es el 1 de mayo de 2028.', ['fin_ejecucion', '2028-05-01']],
        [wrong, ['maximo_entidades', 10]],
      ]),
    ],
  });
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'Bases.docx', mimeType: DOCX, buffer: await asDocx(BASES) });
  await expect(page.locator('li', { hasText: 'Crédito total: 150.000,00 €' })).toContainText(
    '«El crédito total de la convocatoria es de 150.000,00 €»',
  );
  await expect(
    page.getByText('Fin de la ejecución. Su pasaje no está en el documento.'),
  ).toBeVisible();
  await expect(page.getByText('Hay más de un valor para Máximo de entidades')).toBeVisible();
  await inspect(page, 'bases-propuesta');

  await page.getByRole('checkbox', { name: 'Máximo de entidades: 10' }).uncheck();
  await expect(page.getByText('Hay más de un valor')).toBeHidden();
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Máximo de entidades: 10' })).not.toBeChecked();
  await field(page, 'Título').fill('Aula y Taller');
  await button(page, 'Crear el borrador').dblclick();
  await expectPage(page, 'Aula y Taller');
  await expect(link(page, /Bases\.docx/)).toBeVisible();
  await expect(page.getByText('Centros concertados').first()).toBeVisible();

  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'Anexo.pdf', mimeType: 'application/pdf', buffer: PDF });
  await expect(page.getByText(/^Gara no puede abrirlo/)).toBeVisible();
  await inspect(page, 'bases-borrador');
});
