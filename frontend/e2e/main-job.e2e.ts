import { expect, type Page } from '@playwright/test';
import { applyPlainly, applyWithMistakes, PDF } from './steps/apply';
import {
  admitAndAssign,
  answerCorrection,
  openAssigned,
  openProject,
  requestCorrection,
  score,
  verifyCorrection,
} from './steps/review';
import {
  addProjectType,
  CONVOCATORIA,
  chooseCredentials,
  createAdministrador,
  createConvocatoria,
  importCenters,
  invite,
} from './steps/set-up';
import {
  button,
  confirm,
  expectPage,
  field,
  inspect,
  link,
  openMenuItem,
  openTab,
  portalForFile,
  test,
} from './support/journey';

const FIRST = 'Un taller que mide su energía';
const SECOND = 'Agua de niebla para el huerto';

const portal = portalForFile();

test('from an empty database to a funded ranking', async ({ visit }) => {
  const admin = await visit(/\S+\/instalar\S+/.exec(portal.output)![0]);
  const join = async (name: string, role: string) => {
    const page = await visit(await invite(admin, name, role));
    await chooseCredentials(page, name);
    await button(page, 'Activar mi cuenta').click();
    await expectPage(page, `Hola, ${name}`);
    return page;
  };

  await test.step('the administrador sets up the portal and publishes a call', async () => {
    await createAdministrador(admin);
    await importCenters(admin);
    await createConvocatoria(admin);
    await addProjectType(admin);
    await button(admin, 'Publicar').click();
    await confirm(admin, 'Publicar');
    await expect(admin.getByText('Plazo abierto')).toBeVisible();
  });
  const coordinator = await join('coordina', 'Coordinador');
  const teacher = await join('docente', 'Presentador');
  const otherTeacher = await join('colega', 'Presentador');
  const evaluators = [await join('lectora', 'Evaluador'), await join('revisor', 'Evaluador')];

  await test.step('two presentadores submit, and neither sees the other’s work', async () => {
    await applyWithMistakes(teacher, FIRST);
    await applyPlainly(otherTeacher, SECOND);
    await link(teacher, 'Ver el proyecto').click();
    const file = (await link(teacher, /Memoria año/).getAttribute('href'))!;
    expect(await (await teacher.request.get(file)).body()).toEqual(PDF);
    expect((await otherTeacher.request.get(file)).status()).toBe(404);
    await otherTeacher.goto(teacher.url());
    await expectPage(otherTeacher, 'Página no encontrada');
  });

  await test.step('one field is corrected and verified', async () => {
    await openProject(coordinator, FIRST);
    await requestCorrection(coordinator);
    await answerCorrection(teacher, FIRST);
    await verifyCorrection(coordinator);
  });

  await test.step('two evaluators score each admitted project', async () => {
    await admitAndAssign(coordinator, ['lectora', 'revisor']);
    await openProject(coordinator, SECOND);
    await admitAndAssign(coordinator, ['lectora', 'revisor']);
    const begin = async (page: Page) => {
      await page.reload();
      await link(page, `Evaluar: ${FIRST}`).click();
      await openAssigned(page);
    };
    await begin(evaluators[0]);
    await field(evaluators[0], 'Relevancia').fill('31');
    await button(evaluators[0], 'Enviar evaluación').click();
    await expect(field(evaluators[0], 'Relevancia')).toHaveAccessibleDescription(/entre 0 y 30/);
    await inspect(evaluators[0], 'scoring');
    await score(evaluators[0], ['26', '25', '16', '17'], '84,00');
    await begin(evaluators[1]);
    await score(evaluators[1], ['24', '24,5', '15', '16'], '79,50');
    for (const page of evaluators) {
      await link(page, 'Siguiente proyecto').click();
      await openAssigned(page);
      await score(page, ['21', '21', '14', '14'], '70,00');
    }
  });

  await test.step('the call closes, and the credit funds only the best project', async () => {
    await openMenuItem(admin, 'Convocatorias');
    await link(admin, `Gestionar: ${CONVOCATORIA}`).click();
    await button(admin, 'Cerrar el plazo').click();
    await field(admin, 'Motivo').fill('Han llegado todas las solicitudes.');
    await confirm(admin, 'Cerrar el plazo');
    await expect(admin.getByText('En evaluación')).toBeVisible();
    await openTab(admin, 'Clasificación');
    await expect(admin.getByRole('row', { name: FIRST })).toHaveText(
      /^1.*81,75(6\.421,07\s€){2}quedan 3\.578,93\s€FinanciadoGastosImporte$/,
    );
    await expect(admin.getByRole('row', { name: SECOND })).toHaveText(
      /^2.*70,005\.350,00\s€En reservaGastosImporte$/,
    );
    await inspect(admin, 'ranking');
  });
});
