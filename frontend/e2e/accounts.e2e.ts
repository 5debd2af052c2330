import { expect } from '@playwright/test';
import { chooseCredentials, createAdministrador } from './steps/set-up';
import { expectToast, openAccountDialog, signIn } from './support/account';
import {
  button,
  choose,
  confirm,
  expectPage,
  field,
  fill,
  inspect,
  link,
  openMenuItem,
  openTab,
  portalForFile,
  test,
} from './support/journey';
import { mailboxForFile } from './support/mailbox';

const EMAIL = 'docente@example.org';
const NEW_PASSWORD = 'una frase distinta y larga';

const mailbox = mailboxForFile();
const portal = portalForFile([], () => ({ SMTP_URL: mailbox.url() }));

test('an account, from its registration code to its deletion', async ({ visit }) => {
  const admin = await visit(/\S+\/instalar\S+/.exec(portal.output)![0]);
  await createAdministrador(admin);
  const page = await visit(portal.url);

  await test.step('lets a teacher of an admitted domain register with no code', async () => {
    await openMenuItem(admin, 'Configuración');
    await field(admin, 'Dominios que pueden registrarse sin código (opcional)').fill(
      'educa.example.org',
    );
    await button(admin, 'Guardar').click();
    await expectToast(admin, 'Configuración guardada');

    const newcomer = await visit(portal.url);
    await link(newcomer, 'Registrarme con mi correo corporativo').click();
    await fill(newcomer, {
      Nombre: 'Iria',
      Apellidos: 'Sosa',
      'Correo electrónico': 'iria@example.org',
    });
    await chooseCredentials(newcomer, 'iria');
    await button(newcomer, 'Crear mi cuenta').click();
    await expect(field(newcomer, 'Correo electrónico')).toHaveAccessibleDescription(
      /@educa\.example\.org/,
    );
    await inspect(newcomer, 'register-by-domain');
    await field(newcomer, 'Correo electrónico').fill('iria@educa.example.org');
    await button(newcomer, 'Crear mi cuenta').click();
    await newcomer.goto(
      await mailbox.linkIn('iria@educa.example.org', 'Verifica tu correo electrónico'),
    );
    await button(newcomer, 'Verificar mi correo').click();
    await expectPage(newcomer, 'Correo verificado');
  });

  await test.step('registers with a code, and verifies the address by mail', async () => {
    await openMenuItem(admin, 'Usuarios');
    await button(admin, 'Nuevo código').click();
    await field(admin, 'Para quién es').fill('Claustro');
    await inspect(admin, 'new-code');
    await button(admin, 'Crear el código').click();
    const code = await field(admin, 'Código').inputValue();
    await confirm(admin, 'Hecho');

    await link(page, 'Tengo un código de registro').click();
    await field(page, 'Código de registro').fill('NO-EXISTE');
    await button(page, 'Continuar').click();
    await expect(field(page, 'Código de registro')).toHaveAccessibleDescription(/no es válido/);
    await inspect(page, 'verify-code');
    await field(page, 'Código de registro').fill(code.toLowerCase());
    await button(page, 'Continuar').click();
    await fill(page, { Nombre: 'Docente', Apellidos: 'de Prueba', 'Correo electrónico': EMAIL });
    await chooseCredentials(page, 'docente');
    await inspect(page, 'register');
    await button(page, 'Crear mi cuenta').click();
    await expectPage(page, 'Revisa tu correo');
    await page.goto(await mailbox.linkIn(EMAIL, 'Verifica tu correo electrónico'));
    await button(page, 'Verificar mi correo').click();
    await expectPage(page, 'Correo verificado');
    await inspect(page, 'verified');
    await link(page, 'Entrar en el portal').click();
  });

  await test.step('resets a forgotten password', async () => {
    await signIn(page, 'docente', 'no era esta');
    await expectToast(page, 'Error de autenticación');
    await expect(page.getByRole('main').getByRole('alert')).toHaveText(
      'Usuario o contraseña incorrectos',
    );
    await link(page, '¿Olvidaste tu contraseña?').click();
    await field(page, 'Correo electrónico').fill(EMAIL);
    await button(page, 'Enviar el enlace').click();
    await inspect(page, 'forgot-password');
    const reset = await mailbox.linkIn(EMAIL, 'Restablece tu contraseña');
    await page.goto(reset);
    await fill(page, { Contraseña: NEW_PASSWORD, 'Repite la contraseña': NEW_PASSWORD });
    await button(page, 'Guardar la contraseña').click();
    await expectPage(page, 'Iniciar sesión');
    await signIn(page, 'docente', NEW_PASSWORD);
    await expectToast(page, 'Inicio de sesión exitoso');
    await expect(page).toHaveURL(/\/dashboard$/);
    await expectPage(await visit(reset), 'No se puede abrir el enlace');
  });

  await test.step('is given a second role, is told so, and switches to it', async () => {
    await admin.reload();
    await button(admin, 'Editar a Docente de Prueba').click();
    await field(admin, 'Evaluador').check();
    await inspect(admin, 'edit-user');
    await confirm(admin, 'Guardar');
    await mailbox.linkIn(EMAIL, 'Tus roles han cambiado');
    await page.reload();
    await button(page, 'Avisos: 2 sin leer').click();
    await expect(link(page, /Tus roles son ahora: evaluador y presentador/)).toBeVisible();
    await inspect(page, 'notices');
    await button(page, 'Marcar todos como leídos').click();
    await button(page, 'Avisos').click();
    await expect(link(page, 'Evaluaciones')).toBeVisible();
    await choose(field(page, 'Actuar como'), 'Presentador');
    await expect(link(page, 'Evaluaciones')).toBeHidden();
  });

  await test.step('waits out maintenance, and finds what was being typed', async () => {
    const dialog = await openAccountDialog(page, 'Editar Perfil');
    await fill(dialog, { Teléfono: '600 123 456', 'Clave de Gemini': 'una-clave-secreta' });
    await choose(field(dialog, 'Modelo preferido'), 'Gemini');
    await inspect(page, 'profile');

    await openMenuItem(admin, 'Configuración');
    await openTab(admin, 'Mantenimiento');
    await button(admin, 'Activar el mantenimiento').click();
    await field(admin, 'Mensaje').fill('Volvemos a las cinco.');
    await confirm(admin, 'Activar');
    await inspect(admin, 'maintenance-on');

    await button(dialog, 'Guardar').click();
    await expect(page).toHaveURL(/\/maintenance$/);
    await expect(page.getByRole('main')).toContainText('Volvemos a las cinco.');
    await inspect(page, 'maintenance');
    const newcomer = await visit(`${portal.url}/proyectos`);
    await link(newcomer, 'Acceso para administradores').click();
    await signIn(newcomer, 'docente', NEW_PASSWORD);
    await expect(newcomer.getByRole('main').getByRole('alert')).toHaveText('Volvemos a las cinco.');
    await signIn(newcomer, 'admin', 'tres lagartos al sol');
    await expectPage(newcomer, 'Hola, Admin');

    await button(admin, 'Terminar el mantenimiento').click();
    await expect(page).toHaveURL(/\/dashboard$/);
    await expect(field(dialog, 'Teléfono')).toHaveValue('600 123 456');
    await confirm(page, 'Guardar');
    await expectToast(page, 'Perfil y configuración actualizados exitosamente');
    const settings = await (await page.request.get('/api/user/settings')).json();
    expect(settings).toMatchObject({ geminiApiKey: true, preferredModel: 'gemini' });
  });

  await test.step('deletes the account, which the last administrador cannot do', async () => {
    await field(await openAccountDialog(admin, 'Eliminar Cuenta'), /Escribe tu usuario/).fill(
      'admin',
    );
    await button(admin, 'Eliminar mi cuenta').click();
    await expect(admin.getByRole('dialog')).toContainText('Es la única cuenta de administrador');

    await field(await openAccountDialog(page, 'Eliminar Cuenta'), /Escribe tu usuario/).fill(
      'docente',
    );
    await inspect(page, 'delete-account');
    await button(page, 'Eliminar mi cuenta').click();
    await expectPage(page, 'Iniciar sesión');
    await expectToast(page, 'Cuenta eliminada exitosamente');
    await signIn(page, 'docente', NEW_PASSWORD);
    await expectToast(page, 'Usuario o contraseña incorrectos');
  });
});
