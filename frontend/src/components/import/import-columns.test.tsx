import { expect, it, vi } from 'vitest';
import type { ImportResultDto } from '#api/generated/api.schemas';
import { show } from '#test/render';
import { ImportColumns } from './import-columns';

function showGuess(codeHeaders: string[]) {
  const columns = [
    { field: 'code', label: 'Código', required: true, headers: codeHeaders, samples: [] },
    {
      field: 'name',
      label: 'Nombre',
      required: true,
      headers: ['Tipo', 'Rótulo'],
      samples: ['IES Peñón'],
    },
    { field: 'island', label: 'Isla', required: false, headers: [], samples: [] },
  ];
  const preview = { columns, headers: ['Ref', 'Tipo', 'Rótulo'] } as ImportResultDto;
  show(<ImportColumns preview={preview} onRemap={vi.fn()} />);
  return document.querySelector('details')!;
}

it('states a whole guess, and keeps its choices folded', () => {
  const fold = showGuess(['Ref']);
  expect(fold.open).toBe(false);
  expect(fold.querySelector('summary')).toHaveTextContent(
    'Código: «Ref». Nombre: «Tipo» y «Rótulo» (IES Peñón). Sin columna: Isla.',
  );
});

it('shows the choices when a required column was not found', () => {
  expect(showGuess([]).open).toBe(true);
});
