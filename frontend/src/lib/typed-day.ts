const DAY_FIRST = /^(?<day>\d\d?)[-/. ]+(?<month>\d\d?)[-/. ]+(?<year>\d{4}|\d\d)$/;
const DIGITS_ONLY = /^(?<day>\d\d)(?<month>\d\d)(?<year>\d{4})$/;
const YEAR_FIRST = /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/;

/** Reads a day as people write it, into `YYYY-MM-DD`. A year of two digits is of this century. */
export function parseDay(typed: string): string | undefined {
  const text = typed.trim();
  const parts = (DAY_FIRST.exec(text) ?? DIGITS_ONLY.exec(text) ?? YEAR_FIRST.exec(text))?.groups;
  if (!parts) return undefined;
  const { year = '', month = '', day = '' } = parts;
  const iso = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  // A day past its month's end rolls over, and so reads back as another.
  return new Date(iso).toJSON()?.startsWith(iso) ? iso : undefined;
}
