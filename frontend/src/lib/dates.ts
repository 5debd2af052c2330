import dayjs from 'dayjs';
import 'dayjs/locale/es';

const DAY_FORMATS = { es: 'D [de] MMMM [de] YYYY', en: 'MMMM D, YYYY' };

const ZONE_NAMES: Record<string, string> = {
  'Atlantic/Canary': 'hora canaria',
  'Europe/Madrid': 'hora peninsular',
};

export type DateLocale = keyof typeof DAY_FORMATS;

function orRaw(value: string, format: () => string): string {
  try {
    return format();
  } catch (error) {
    console.error('Error al formatear fecha', error);
    return value;
  }
}

/** Formats a `YYYY-MM-DD` day, which has no zone. */
export function formatDay(day: string, locale: DateLocale = 'es'): string {
  return orRaw(day, () => {
    const date = dayjs(day);
    if (!date.isValid()) throw new RangeError(`Not a day: ${day}`);
    return date.locale(locale).format(DAY_FORMATS[locale]);
  });
}

/** The day on which an instant falls in the portal's zone, whatever the browser's. */
export function formatDate(instant: string, timeZone: string, locale: DateLocale = 'es'): string {
  return orRaw(instant, () =>
    new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'long' }).format(new Date(instant)),
  );
}

export function formatDateTime(instant: string, timeZone: string): string {
  return orRaw(instant, () => {
    const time = new Intl.DateTimeFormat('es', { timeZone, hour: '2-digit', minute: '2-digit' });
    return `${formatDate(instant, timeZone)}, ${time.format(new Date(instant))}`;
  });
}

export function zoneName(timeZone: string): string {
  const parts = new Intl.DateTimeFormat('es', {
    timeZone,
    timeZoneName: 'longGeneric',
  }).formatToParts();
  return (
    ZONE_NAMES[timeZone] ?? parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone
  );
}
