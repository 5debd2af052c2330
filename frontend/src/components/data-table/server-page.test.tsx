import { fireEvent, screen } from '@testing-library/react';
import { type ReactElement, useState } from 'react';
import { expect, it } from 'vitest';
import { fill, show } from '#test/render';
import { SearchRow } from './row-search';
import { ServerPager, useSidePage } from './server-page';

function Screen(): ReactElement {
  const paging = useSidePage(10);
  const [total, setTotal] = useState(30);
  return (
    <>
      <button onClick={() => setTotal(15)}>Quitar filas</button>
      <SearchRow label="Buscar" paging={paging} all={total} found={total} />
      <p>{`Pide la ${paging.params.page} con «${paging.params.q ?? ''}»`}</p>
      <ServerPager paging={paging} total={total} />
    </>
  );
}

it('leaves a page that no longer exists, and starts a search from the first', async () => {
  show(<Screen />);
  fireEvent.click(screen.getByText('3'));
  expect(screen.getByText('Pide la 3 con «»')).toBeVisible();
  fireEvent.click(screen.getByText('Quitar filas'));
  expect(await screen.findByText('Pide la 2 con «»')).toBeVisible();
  fill({ Buscar: 'riego' });
  expect(await screen.findByText('Pide la 1 con «riego»')).toBeVisible();
});
