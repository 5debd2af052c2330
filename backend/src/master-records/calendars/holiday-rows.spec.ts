import { expect, it } from '@jest/globals';
import { readMappedTable } from '#platform/tables/column-mapping';
import { holidayColumns } from './holiday-columns.js';
import { readHolidayRows } from './holiday-rows.js';

/** The cells follow a Tuesday, Epiphany and a Saturday. */
async function read(headers: string, ...cells: string[]) {
  const days = ['05/01/2027', '06/01/2027', '09/01/2027'];
  const csv = [headers, ...cells.map((rest, index) => `${days[index]};${rest}`)].join('\n');
  const { rows } = await readMappedTable(Buffer.from(csv), holidayColumns(true));
  const calendar = { id: 1, name: 'Canarias', parentId: null };
  const { items, errors } = await readHolidayRows(rows, [calendar], calendar.name);
  return {
    days: [...items.values()].map(({ item }) => `${item.day} ${item.name}`.trim()),
    errors: errors.map(({ message }) => message),
  };
}

it.each([
  ['Fecha;¿Es festivo?', 'No', 'Sí', 'No', ''],
  ['date;is_holiday', 'FALSE', 'TRUE', 'FALSE', ''],
  ['Fecha;Festivo', '', 'X', '', ''],
  ['Fecha;Festivo', '0,00', '1.00E+00', '0', ''],
  ['Fecha;Tipo', 'Laborable.', 'Festivo.', 'Sábado.', ''],
  ['Fecha;Laborable', '1', '0', '0', ''],
  ['Fecha;Día hábil', 'Sí', 'No', 'No', ''],
  ['Fecha;Festivo;Laborable', '0;1', '1;0', '0;0', ''],
  ['Fecha;Tipo de día', 'Laborable', 'Festivo nacional', 'Sábado', ''],
  ['Data;Tipus de dia', 'feiner', 'festiu', 'dissabte', ''],
  ['Fecha;Tipo', 'No es festivo', 'Festivo', 'Sin festivo', ''],
  ['date;type', 'Not a holiday', 'Holiday', 'Weekend', ''],
  ['Fecha;Festivo en Canarias', 'No', 'Sí', 'No', ''],
  ['date;holiday', 'NULL', 'Reyes', 'NA', ' Reyes'],
  ['Fecha;Festividad', 'Ninguna', 'Reyes', 'Ninguna', ' Reyes'],
  ['Fecha;Festivo;Festivo local', 'No;No', 'No;Sí', 'No;', ''],
  ['Fecha;Festivo nacional;Festivo local', '0;0', '1;0', ';', ''],
  ['Data;Jaieguna', 'ez', 'bai', 'ez', ''],
  [
    'Fecha;Tipo;Descripción',
    'No festivo;Víspera',
    'No laborable;Reyes',
    'Fin de semana;',
    ' Reyes',
  ],
  ['Fecha;Nombre;Festivo', 'San Telesforo;0', 'Reyes;1', 'San Julián;0', ' Reyes'],
  ['Fecha;Descripción', 'Laborable', 'Reyes', 'Sábado', ' Reyes'],
])('finds the one holiday under %s', async (headers, tuesday, epiphany, saturday, name) => {
  expect(await read(headers, tuesday, epiphany, saturday)).toEqual({
    days: [`2027-01-06${name}`],
    errors: [],
  });
});

it('takes a list of holidays whole, whatever their kinds', async () => {
  const { days } = await read('Fecha;Tipo;Festivo', 'Local;Víspera', 'Nacional;Reyes');
  expect(days).toEqual(['2027-01-05 Víspera', '2027-01-06 Reyes']);
  expect((await read('Fecha;Tipo;Festivo', 'A;Víspera', 'N;Reyes')).days).toEqual(days);
});

it.each([
  ['Fecha;Tipo', 'No lectivo', 'Festivo', 'No se sabe si «No lectivo» es festivo'],
  ['Fecha;Tipo', 'Víspera de festivo', 'Festivo', 'No se sabe si «Víspera de festivo»'],
  ['Fecha;Tipo', 'Laborable (festivo escolar)', 'Festivo', 'No se sabe'],
  ['date;is_holiday', 'f', 'true', 'No se sabe si «f»'],
  ['Fecha;Nombre;Tipo', 'Víspera;Laboral', 'Reyes;Local', 'No se sabe si «Laboral»'],
  ['Fecha;Festivo', '2', '1', 'No se sabe si «2» es festivo'],
  ['Fecha;Festivo;Laborable', '1;1', '1;0', 'a la vez'],
  ['Fecha;Festivo;Nombre', ';Víspera', 'Sí;Reyes', 'No dice si el día es festivo'],
  ['Fecha;Festividad', '', 'Reyes', 'Falta el nombre'],
])('says what is ambiguous under %s in «%s»', async (headers, tuesday, epiphany, words) => {
  const { days, errors } = await read(headers, tuesday, epiphany);
  expect(days).toHaveLength(1);
  expect(errors).toEqual([expect.stringContaining(words)]);
});
