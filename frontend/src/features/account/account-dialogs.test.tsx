import { fireEvent, screen, waitFor } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { fill, serve, show, submit, USER } from '#test/render';
import { queryClient } from '#lib/query-client';
import { currentToast } from '#lib/toast';
import DeleteAccountDialog from './delete-account-dialog';
import PasswordDialog from './password-dialog';
import ProfileDialog from './profile-dialog';

const expectToast = (toast: object) =>
  waitFor(() => expect(currentToast.get()).toMatchObject(toast));
const refusal = (message: string) => Response.json({ message }, { status: 400 });

beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => undefined));

describe('changing the password', () => {
  const VALID = {
    'Contraseña actual': 'vieja',
    'Nueva contraseña': '12345678',
    'Confirmar la contraseña': '12345678',
  };

  it.each([
    ['Contraseña actual', '', 'La contraseña actual es requerida'],
    ['Nueva contraseña', '1234567', 'La nueva contraseña debe tener al menos 8 caracteres'],
    ['Confirmar la contraseña', '', 'Confirmar la contraseña es requerido'],
    ['Confirmar la contraseña', 'otra cosa', 'Las contraseñas no coinciden'],
  ])('refuses %s «%s»', async (label, value, message) => {
    const requests = serve({});
    show(<PasswordDialog onClose={vi.fn()} />);
    fill({ ...VALID, [label]: value });
    submit();
    await waitFor(() => expect(screen.getByLabelText(label)).toHaveAccessibleDescription(message));
    expect(requests).toEqual([]);
  });

  it.each([
    [{}, { title: 'Contraseña actualizada exitosamente' }],
    [refusal('No es esa.'), { title: 'Error', description: 'No es esa.' }],
    [undefined, { title: 'Error', description: 'Error al cambiar la contraseña' }],
  ])('reports the outcome (%#)', async (reply, toast) => {
    serve({ 'POST /api/users/change-password': reply });
    show(<PasswordDialog onClose={vi.fn()} />);
    fill(VALID);
    submit();
    await expectToast(toast);
  });
});

describe('editing the profile', () => {
  async function open(replies = {}) {
    const requests = serve({
      'GET /api/user/settings': {
        deepseekApiKey: true,
        openaiApiKey: false,
        geminiApiKey: false,
        preferredModel: 'deepseek',
      },
      'GET /api/educational-centers': [{ id: 1, name: 'IES Uno', code: '1' }],
      'GET /api/professional-families': [{ id: 1, name: 'Agraria' }],
      ...replies,
    });
    show(<ProfileDialog onClose={vi.fn()} />);
    await screen.findByLabelText('Modelo preferido');
    return requests;
  }
  const drop = (label: string) => fireEvent.mouseDown(screen.getByLabelText(label));

  it.each([
    ['Nombre', ' ', 'El nombre es requerido'],
    ['Apellidos', '', 'El apellido es requerido'],
    ['Correo electrónico', 'docente@', 'Email inválido'],
    ['Teléfono', '', 'El teléfono es requerido'],
  ])('refuses %s «%s»', async (label, value, message) => {
    await open();
    fill({ [label]: value });
    submit();
    await waitFor(() => expect(screen.getByLabelText(label)).toHaveAccessibleDescription(message));
  });

  it('offers only the models that have a key, and shows no key', async () => {
    await open();
    expect(screen.getByLabelText('Clave de DeepSeek')).toHaveValue('');
    expect(screen.getByLabelText('Clave de OpenAI')).toHaveAttribute(
      'placeholder',
      'API no configurada',
    );
    fill({ 'Clave de Gemini': 'nueva' });
    drop('Modelo preferido');
    const offered = () =>
      [...document.querySelectorAll('.ant-select-item-option')].map((option) => option.textContent);
    await waitFor(() => expect(offered()).toEqual(['DeepSeek', 'Gemini']));
  });

  it('saves the profile and then the keys; «Ninguno» and «Ninguna» clear their choice', async () => {
    const requests = await open({
      'PUT /api/users/profile?seen=perfil': USER,
      'POST /api/user/settings': {},
    });
    drop('Centro educativo');
    fireEvent.click(await screen.findByText('Ninguno'));
    drop('Familia profesional');
    fireEvent.click(await screen.findByText('Ninguna'));
    fill({ 'Clave de OpenAI': 'nueva' });
    fireEvent.click(screen.getByLabelText('Quitar la clave de DeepSeek'));
    submit();
    await expectToast({ title: 'Perfil y configuración actualizados exitosamente' });
    const { firstName, lastName, email, phone } = USER;
    expect(requests.filter(({ body }) => body)).toEqual([
      {
        call: 'PUT /api/users/profile?seen=perfil',
        body: {
          firstName,
          lastName,
          email,
          phone,
          educationalCenterId: null,
          professionalFamilyId: null,
        },
      },
      {
        call: 'POST /api/user/settings',
        body: {
          deepseekApiKey: null,
          openaiApiKey: 'nueva',
          geminiApiKey: '',
          preferredModel: null,
        },
      },
    ]);
  });

  it.each([
    [refusal('Ese correo no vale.'), 'Ese correo no vale.'],
    [undefined, 'Error al actualizar el perfil'],
  ])('sends no keys when the profile is refused (%#)', async (reply, description) => {
    const requests = await open({ 'PUT /api/users/profile?seen=perfil': reply });
    submit();
    await expectToast({ title: 'Error', description });
    expect(requests.map(({ call }) => call)).not.toContain('POST /api/user/settings');
  });

  it('saves nothing with a badly pasted key, and says what was saved if the keys are refused', async () => {
    const requests = await open({ 'PUT /api/users/profile?seen=perfil': USER });
    fill({ 'Clave de OpenAI': 'con espacio' });
    submit();
    await screen.findByText(/no puede llevar espacios/);
    expect(requests.filter(({ body }) => body)).toEqual([]);
    fill({ 'Clave de OpenAI': 'buena' });
    submit();
    await screen.findByText('Tus datos se han guardado, pero las claves no.');
  });

  it.each([
    ['/api/user/settings', 5],
    ['/api/educational-centers', 60],
    ['/api/professional-families', 60],
  ])('keeps %s for %i minutes', async (path, minutes) => {
    await open();
    const { options } = queryClient.getQueryCache().find({ queryKey: [path] })!;
    expect(options).toMatchObject({ staleTime: minutes * 60_000, refetchOnMount: true });
  });
});

it('stays signed in when the account cannot be deleted', async () => {
  const drafts = [{ id: 1, name: 'Huerto', heir: { id: 2, name: 'Iria Sosa' } }];
  const requests = serve({
    'GET /api/users/profile/deletion': { drafts, underWay: [], stamp: 'visto' },
  });
  show(<DeleteAccountDialog onClose={vi.fn()} />);
  await screen.findByText('pasará a Iria Sosa');
  fill({ 'Escribe tu usuario, docente, para confirmar': 'docente' });
  submit();
  await expectToast({ title: 'Error', description: 'Error al eliminar la cuenta' });
  expect(requests.map(({ call }) => call).filter((call) => !call.startsWith('GET'))).toEqual([
    'DELETE /api/users/profile?seen=visto',
  ]);
});
