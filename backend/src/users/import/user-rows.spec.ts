import { expect, it } from '@jest/globals';
import { personReader } from './user-rows.js';

const listed = (id: number, code: string, name: string) => ({ id, code, name, isActive: true });
const read = (values: object) =>
  personReader(
    [listed(1, '01', 'IES Teide'), listed(2, '02', 'IES Teide'), listed(3, '03', 'CIFP Añaza')],
    [listed(1, 'MAM', 'Madera, Mueble y Corcho'), listed(2, 'AGA', 'Agraria')],
  )({ email: 'ana@example.org', firstName: 'Ana', lastName: 'Sosa', ...values });

it.each<[object, object]>([
  [{ email: 'Ana Sosa <ANA@example.org>' }, { email: 'ana@example.org' }],
  [{ email: 'mailto:ana@example.org' }, { email: 'ana@example.org' }],
  [{ roles: 'Presentadora y EVALUADOR/A' }, { roles: ['evaluador', 'presentador'] }],
  [{ center: '02' }, { center: { id: 2 } }],
  [{ center: 'cifp anaza' }, { center: { id: 3 } }],
  [{ families: 'aga, MAM, AGA' }, { families: [{ id: 2 }, { id: 1 }] }],
  [{ families: 'Madera, mueble y corcho; Agraria' }, { families: [{ id: 1 }, { id: 2 }] }],
])('reads %j', (values, person) => {
  expect(read(values)).toMatchObject(person);
});

it.each([
  [{ email: '' }, 'Falta el correo'],
  [{ email: 'ana@' }, 'no es una dirección'],
  [{ email: 'Eva <eva@example.org>, Ana <ana@example.org>' }, 'no es una dirección'],
  [{ lastName: '' }, 'Faltan los apellidos'],
  [{ roles: 'jefa' }, '«jefa» no es un rol'],
  [{ center: 'IES Teide' }, 'escribe su código'],
  [{ center: '1' }, 'No existe el centro «1»'],
  [{ families: 'AGA, XYZ' }, 'No existe la familia «XYZ»'],
])('explains %j', (values, words) => {
  expect(read(values)).toEqual({ message: expect.stringContaining(words) });
});
