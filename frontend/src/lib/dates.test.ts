import { expect, it, vi } from 'vitest';
import { formatDate, formatDateTime, formatDay, zoneName } from './dates';

it('writes a day in Spanish, or in English when asked', () => {
  expect(formatDay('2027-03-05')).toBe('5 de marzo de 2027');
  expect(formatDay('2027-03-05', 'en')).toBe('March 5, 2027');
});

it("shows an instant in the portal's zone", () => {
  const close = '2027-03-15T23:59:59.999Z';
  expect(formatDateTime(close, 'Atlantic/Canary')).toBe('15 de marzo de 2027, 23:59');
  expect(formatDate(close, 'Europe/Madrid')).toBe('16 de marzo de 2027');
  expect(zoneName('Atlantic/Canary')).toBe('hora canaria');
});

it('logs a date that it cannot format, and shows it raw', () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  expect(formatDate('ayer', 'Atlantic/Canary')).toBe('ayer');
  expect(log).toHaveBeenCalledWith('Error al formatear fecha', expect.any(RangeError));
});
