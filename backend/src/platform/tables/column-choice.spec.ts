import { expect, it } from '@jest/globals';
import { chosenColumns } from './column-choice.js';

const group = { key: 'more', title: 'Más' };
const COLUMNS = [{ key: 'a' }, { key: 'b' }, { key: 'c', group }, { key: 'd', group }].map(
  (column) => ({ ...column, header: '', value: () => '' }),
);
const keysFor = (wanted?: string) =>
  chosenColumns(COLUMNS, wanted)
    .map(({ key }) => key)
    .join();

it('leaves groups out by default, and otherwise follows the order asked for, once each', () => {
  expect(keysFor()).toBe('a,b');
  expect(keysFor('d,b,more,b')).toBe('d,b,c');
});

it('names a column that does not exist', () => {
  expect(() => keysFor('a,z')).toThrow('ninguna columna «z»');
});
