import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { amountsIn, daysIn } from '#gara/figures';
import { holds } from '#test/support/properties';
import { FactCheck } from './fact-check.js';

it.each([
  ['1.234,50 € y 3000 euros', [1234.5, 3000]],
  ['30.000 o 60.000\u00a0€', [30_000, 60_000]],
  ['1,5 millones de euros, 20 mil euros y € 99', [1_500_000, 20_000, 99]],
  ['tres mil quinientos treinta y dos euros', [3532]],
  ['**12 000** EUR', [12_000]],
  ['3 M€, EUR 4000 y, en 2027, 6.000 €', [3_000_000, 4000, 6000]],
  ['Individual 20 600 €', [600]],
  ['10 días, 25 % y el año 2027 en Europa', []],
])('finds the amounts of %j', (text, values) => {
  expect(amountsIn(text).map(({ value }) => value)).toEqual(values);
});

it.each([
  ['del 1 al 30 de junio de 2027', ['1/6/2027', '30/6/2027']],
  ['del 15 de diciembre al 10 de enero de 2027', ['15/12/2026', '10/1/2027']],
  ['el treinta y uno de Mayo, o el 1.º de septiembre del 2027', ['31/5/2027', '1/9/2027']],
  [
    '05/03/27, 2027-03-06, 7-3-2027 y 8 oct. 2027',
    ['8/10/2027', '5/3/2027', '6/3/2027', '7/3/2027'],
  ],
  ['del 15 de enero al 20 de febrero, ambos de 2027', ['15/1/2027', '20/2/2027']],
  ['Desde el 15 de enero, hasta el día 20 del mes de febrero de 2027', ['15/1/2027', '20/2/2027']],
  ['01/03/2027-31/03/2027 y el 15/3', ['1/3/2027', '31/3/2027', '15/3/']],
  ['los días 3, 4 y 5 de mayo de 2027', ['3/5/2027', '4/5/2027', '5/5/2027']],
  ['la Ley 39/2015, el apartado 3.2.10, nota 10/10, 1.234,50 y un mar', []],
])('finds the days of %j', (text, days) => {
  expect(daysIn(text).map(({ day, month, year = '' }) => `${day}/${month}/${year}`)).toEqual(days);
});

function check() {
  const facts = new FactCheck('¿Puedo pedir 5.000 € hasta el 2 de mayo?');
  facts.trust({
    plazo: ['viernes, 12 de marzo de 2027; quedan 10 días'],
    tope: 'Hasta 3.000,00 € (Real Decreto 659/2023)',
  });
  return facts;
}

it.each([
  [
    'Hasta el **12/03/2027**, y 3000 euros [1]. El 12 de marzo.',
    'Hasta el **12/03/2027**, y 3000 euros [1]. El 12 de marzo.',
  ],
  ['Hasta el **13 de marzo**.', 'Hasta el **(fecha sin confirmar)**.'],
  ['El 12 de marzo de 2028, 10 €.', 'El (fecha sin confirmar), (importe sin confirmar).'],
  ['Del 1 al 12 de marzo.', 'Del (fecha sin confirmar).'],
  ['Son 659 €.', 'Son (importe sin confirmar).'],
  ['Son 2.027 €.', 'Son (importe sin confirmar).'],
  [
    'Sí, 5.000 € hasta el 2 de mayo.',
    'Sí, 5.000 € (sin confirmar) hasta el 2 de mayo (sin confirmar).',
  ],
])('shows %j as %j', (reply, shown) => {
  expect(check().checked(reply)).toBe(shown);
});

it('never shows the start of a figure that it will take out, wherever the reply is cut', () => {
  const reply =
    'Hola. Tienes hasta el treinta y uno de mayo de 2027 y 7.500,00 €. Además, 3.000 € el 12 de marzo.\nO € 44 el 9 oct. 2027.';
  const facts = check();
  return holds(
    fc.property(fc.integer({ min: 0, max: reply.length }), (cut) => {
      const shown = facts.settledPart(reply.slice(0, cut));
      expect(facts.checked(reply).slice(0, shown.length)).toBe(shown);
    }),
  );
});

it('holds back no word that cannot be part of a figure', () => {
  expect(check().settledPart('Primero, una idea y')).toBe('Primero, una idea y');
});
