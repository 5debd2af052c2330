import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { show } from '#test/render';
import { Page } from '#components/page';
import { AccountMenu } from './account-menu';

const showPage = () => show(<Page title="Inicio" />);

it('stays open when the page arrives late', () => {
  show(<AccountMenu />);
  fireEvent.click(screen.getByRole('button', { name: /^Cuenta de / }));
  showPage();
  expect(screen.getByRole('button', { name: 'Editar Perfil' })).toHaveFocus();
});

it('gives the focus to a new page while it is closed', () => {
  show(<AccountMenu />);
  screen.getByRole('button', { name: /^Cuenta de / }).focus();
  showPage();
  expect(screen.getByRole('heading', { name: 'Inicio' })).toHaveFocus();
});

it('offers nothing of single sign-on on a portal that has none', () => {
  show(<AccountMenu />);
  fireEvent.click(screen.getByRole('button', { name: /^Cuenta de / }));
  expect(screen.getByRole('button', { name: 'Cambiar Contraseña' })).toBeVisible();
  expect(screen.queryByRole('button', { name: /corporativa|Crear una contraseña/ })).toBeNull();
});
