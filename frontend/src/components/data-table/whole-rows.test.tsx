import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { fill, show } from '#test/render';
import { RowSearch } from './row-search';
import { WholeRows } from './whole-rows';

it('pages a long list, and finds a row from any page whatever its accents', async () => {
  const rows = Array.from({ length: 103 }, (_, id) => ({
    id,
    name: id === 3 ? 'Ñandú' : `Fila ${id}`,
  }));
  show(
    <RowSearch label="Buscar" rows={rows} textOf={({ name }) => name}>
      {(found) => (
        <WholeRows
          rows={found}
          rowKey={({ id }) => id}
          columns={[{ title: 'Nombre', cell: ({ name }) => name }]}
        />
      )}
    </RowSearch>,
  );
  expect(screen.queryByText('Fila 100')).toBeNull();
  fireEvent.click(screen.getByText('2'));
  expect(screen.getAllByText(/^Fila/)).toHaveLength(3);
  fill({ Buscar: 'ÑANDU' });
  expect(await screen.findByText('Ñandú')).toBeVisible();
  fill({ Buscar: 'nada' });
  expect(await screen.findByText('Nada coincide con la búsqueda')).toBeVisible();
});
