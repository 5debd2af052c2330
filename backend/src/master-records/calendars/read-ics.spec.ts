import { expect, it } from '@jest/globals';
import { isIcs, readIcs } from './read-ics.js';

const SETTING = { zone: 'Atlantic/Canary', thisYear: 2027, places: ['Tenerife', 'Canarias'] };
const EPIPHANY = 'DTSTART;VALUE=DATE:20270106';

/** Each event is its lines, separated by bars. */
const fileOf = (...events: string[]) =>
  ['BEGIN:VCALENDAR|X-WR-TIMEZONE:Europe/Madrid']
    .concat(events.map((event) => `BEGIN:VEVENT|UID:1|SUMMARY:Fiesta|${event}|END:VEVENT`))
    .concat('END:VCALENDAR')
    .join('|')
    .replaceAll('|', '\r\n');
const rowsOf = (...events: string[]) => [...readIcs(Buffer.from(fileOf(...events)), SETTING).rows];
const daysOf = (...events: string[]) => rowsOf(...events).flatMap(({ values }) => values.day ?? []);

it.each([
  EPIPHANY,
  'DTSTART:20270106',
  `${EPIPHANY}|DTEND;VALUE=DATE:20270107`,
  `${EPIPHANY}|DTEND;VALUE=DATE:20270106`,
  `${EPIPHANY}|DURATION:P1D`,
  'DTSTART:20270106T000000|DTEND:20270106T235900',
  'DTSTART;TZID=Romance Standard Time:20270106T000000|DTEND;TZID=Romance Standard Time:20270107T000000',
  'DTSTART:20270105T230000Z|DTEND:20270106T230000Z',
  'DTSTART:20270106T000000Z|DTEND:20270107T000000Z',
  `${EPIPHANY}|DESCRIPTION:Día festivo`,
  `${EPIPHANY}|DESCRIPTION:Día festivo en Andalucía\\, Canarias`,
  'DTSTART;VALUE=DATE:19700106|RRULE:FREQ=YEARLY',
])('reads %s as one day', (event) => {
  expect(rowsOf(event)).toEqual([
    { number: 3, values: { day: '2027-01-06', name: 'Fiesta', holiday: 'Sí' } },
  ]);
});

it.each([
  [`${EPIPHANY}|DTEND;VALUE=DATE:20270108`, ['2027-01-06', '2027-01-07']],
  ['DTSTART:20270327T230000Z|DTEND:20270328T220000Z', ['2027-03-28']],
  [`${EPIPHANY}|RRULE:FREQ=YEARLY;COUNT=2`, ['2027-01-06', '2028-01-06']],
  [
    `${EPIPHANY}|RRULE:FREQ=DAILY;UNTIL=20270108|EXDATE;VALUE=DATE:20270107`,
    ['2027-01-06', '2027-01-08'],
  ],
  [`${EPIPHANY}|RDATE;VALUE=DATE:20270209`, ['2027-01-06', '2027-02-09']],
])('reads the days of %s', (event, days) => {
  expect(daysOf(event)).toEqual(days);
});

it('follows the repeats that were moved or cancelled', () => {
  expect(
    daysOf(
      `${EPIPHANY}|RRULE:FREQ=YEARLY;COUNT=3`,
      'RECURRENCE-ID;VALUE=DATE:20280106|DTSTART;VALUE=DATE:20280107',
      'RECURRENCE-ID;VALUE=DATE:20290106|DTSTART;VALUE=DATE:20290106|STATUS:CANCELLED',
    ),
  ).toEqual(['2027-01-06', '2028-01-07']);
});

it('repeats an endless event as far as the file goes, and takes each day once', () => {
  expect(daysOf(`${EPIPHANY}|RRULE:FREQ=YEARLY`, EPIPHANY, 'DTSTART;VALUE=DATE:20280414')).toEqual([
    '2027-01-06',
    '2028-01-06',
    '2028-04-14',
  ]);
});

it.each([
  [`${EPIPHANY}|STATUS:CANCELLED`, 'leftOut', 'cancelado'],
  [`${EPIPHANY}|DESCRIPTION:Observance\\nTo hide observances\\, go to…`, 'leftOut', 'celebración'],
  [
    `${EPIPHANY}|DESCRIPTION:Celebración\\nPara ocultar las celebraciones…`,
    'leftOut',
    'celebración',
  ],
  ['DTSTART:20270106T090000|DTEND:20270106T100000|RRULE:FREQ=WEEKLY', 'leftOut', 'todo el día'],
  [`${EPIPHANY}|DESCRIPTION:Public holiday in Galicia\\, Madrid`, 'fault', 'en Galicia, Madrid'],
  ['DTSTART:20270106T150000|DTEND:20270108T150000', 'fault', 'medianoche'],
  [`${EPIPHANY}|DTEND;VALUE=DATE:20270901`, 'fault', 'más de 31 días'],
  [`${EPIPHANY}|RRULE:FREQ=WEEKLY`, 'fault', 'se repite demasiadas veces'],
  [`${EPIPHANY}|RRULE:FREQ=DAILY;COUNT=99999`, 'fault', 'se repite demasiadas veces'],
  [
    `${EPIPHANY}|RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=3`,
    'fault',
    'se repite de una forma',
  ],
  [`${EPIPHANY}|RRULE:FREQ=DAILY;INTERVAL=7;BYDAY=MO;COUNT=3`, 'fault', 'se repite de una forma'],
  [`${EPIPHANY}|RRULE:FREQ=DAILY;BYDAY=2MO;COUNT=3`, 'fault', 'se repite de una forma'],
  ['DTSTART;VALUE=DATE:mañana', 'fault', 'no se entiende'],
  ['DTSTART;VALUE=DATE:20270230', 'fault', 'no se entiende'],
  ['LOCATION:Sin fecha', 'fault', 'no se entiende'],
])('takes no day from %s', (event, outcome, words) => {
  expect(rowsOf(event)).toEqual([
    { number: 3, values: {}, [outcome]: expect.stringContaining(words) },
  ]);
});

it.each<[string, BufferEncoding]>([
  ['\ufeff', 'utf8'],
  ['\ufeff', 'utf16le'],
  ['\n', 'latin1'],
])(
  'reads a file that starts with %j in %s, with a folded line and trailing spaces',
  (start, encoding) => {
    const text =
      start +
      fileOf(EPIPHANY).replaceAll('\r\n', ' \r\n').replace('Fiesta', 'Epifanía del \r\n Señor');
    const file = Buffer.from(text, encoding);
    expect(isIcs(file)).toBe(true);
    expect(readIcs(file, SETTING).rows).toMatchObject([{ values: { name: 'Epifanía del Señor' } }]);
  },
);

it('does not take for a holiday an event that calls its day a working one', () => {
  const file = fileOf(EPIPHANY, EPIPHANY).replace('Fiesta', 'Laborable');
  const rows = [...readIcs(Buffer.from(file), SETTING).rows];
  expect(rows.map(({ values }) => values.holiday)).toEqual(['No', 'Sí']);
});
