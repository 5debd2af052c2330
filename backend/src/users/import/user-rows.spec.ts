import { expect, it } from '@jest/globals';
import { inputFile } from '#test/support/tables';
import { readRows } from '#platform/imports/read-rows';
import { readMappedTable } from '#platform/tables/column-mapping';
import { USER_COLUMNS } from './user-columns.js';
import { personReader } from './user-rows.js';

const listed = (id: number, code: string, name: string) => ({ id, code, name, isActive: true });
const readPerson = await personReader(
  [listed(1, '01', 'IES Teide'), listed(2, '02', 'IES Teide'), listed(3, '03', 'CIFP Añaza')],
  [listed(1, 'MAM', 'Madera, Mueble y Corcho'), listed(2, 'AGA', 'Agraria')],
);
const read = (values: object) =>
  readPerson({ email: 'ana@example.org', firstName: 'Ana', lastName: 'Sosa', ...values });

async function readFile(file: string | Buffer) {
  const { rows } = await readMappedTable(Buffer.from(file), USER_COLUMNS);
  const reader = { columns: USER_COLUMNS, read: readPerson, identify: ({ email }) => email };
  const { items, errors, leftOut } = await readRows(rows, reader);
  expect(errors).toEqual([]);
  const people = [...items.values()].map(
    ({ item }) => `${item.firstName}|${item.lastName}|${item.email}`,
  );
  return { people, leftOut: leftOut.map(({ row }) => row) };
}

const NAYRA = 'Nayra|Quintero Luis|nayra.quintero@example.org';
const AIRAM = 'Airam|Padrón Toste|airam.padron@example.org';

it.each([
  ['google', [NAYRA, AIRAM]],
  ['m365', [NAYRA, AIRAM]],
  ['m365-es', [NAYRA]],
  ['entra', [NAYRA]],
  ['moodle-en', [NAYRA]],
])('reads the staff that %s exports', async (system, people) => {
  expect(await readFile(inputFile(`staff-${system}.csv`))).toEqual({ people, leftOut: [] });
});

it.each([
  'Nome,Apelidos,Enderezo electrónico,Nome do centro de saúde',
  'Nom,Cognoms,Correu electrònic,Nom d’usuari',
  'Izena,Abizenak,Posta elektronikoa,Oharrak',
  'firstname,lastname,email,username',
  'Nombre,Apellido(s),Dirección de correo,Grupos',
  'Nombre del docente,Apellidos del docente,correo_corporativo,Correo de recuperación',
  'First name,Last name,Username,Alternate email address',
  'Nombre,Apellidos,Nombre principal de usuario,Nombre para mostrar',
])('guesses the headers %s, with the last column put first', async (headers) => {
  const other = headers.split(',').at(-1);
  const csv = `${other},${headers}\notro@example.org,${NAYRA.replaceAll('|', ',')},otro`;
  expect((await readFile(csv)).people).toEqual([NAYRA]);
});

it.each([
  ['Status [READ ONLY]', 'Active', 'Suspended'],
  ['Status [READ ONLY]', 'Active', 'Archived'],
  ['Block credential', 'False', 'True'],
  ['Bloquear credencial', 'FALSO', 'VERDADERO'],
  ['Soft deletion time stamp', '', '2026-09-01 08:00:00Z'],
  ['userType,accountEnabled', 'Member,True', 'Guest,True'],
  ['userType,accountEnabled', 'Member,True', 'Member,False'],
  ['suspended,deleted', '0,0', '0,1'],
])('leaves out who is not in use: %s, %s against %s', async (headers, inUse, notInUse) => {
  const rows = [`${NAYRA}|${inUse}`, `${AIRAM}|${notInUse}`].join('\n').replaceAll('|', ',');
  expect(await readFile(`First name,Last name,Email,${headers}\n${rows}`)).toEqual({
    people: [NAYRA],
    leftOut: [3],
  });
});

it('leaves out a guest who is known only by their sign-in name', () => {
  expect(read({ email: 'eva_example.com#EXT#@centro.example.org', lastName: '' })).toEqual({
    reason: expect.stringContaining('ajeno a la organización'),
  });
});

it.each<[object, object]>([
  [{ email: 'Ana Sosa <ANA@example.org>' }, { email: 'ana@example.org' }],
  [{ email: 'mailto:ana@example.org' }, { email: 'ana@example.org' }],
  [{ roles: 'Presentadora y EVALUADOR/A' }, { roles: ['evaluador', 'presentador'] }],
  [{ roles: 'Profesor' }, { roles: [] }],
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
