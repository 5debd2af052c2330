import { formatDay } from '#lib/dates';
import type { Clash, Side } from '#lib/merge/merge';
import { formatNumber } from '#lib/numbers';
import type { Versions } from './clash-dialog';

/** Gives each property its label and, where that is not obvious, a way to word its value. */
export type SettingNames = Record<
  string,
  string | [label: string, words: (value: never) => string]
>;

type Part = Record<string, unknown> | undefined;

/** The titles of the items that a path goes through, such as a section and its question. */
function titlesOn(path: readonly string[], whole: unknown): string[] {
  const titles: unknown[] = [];
  let part = whole as Part;
  for (const step of path) {
    const items = Array.isArray(part) ? (part as Part[]) : undefined;
    part = items ? items.find((item) => item?.id === step) : (part?.[step] as Part);
    if (items) titles.push(part?.label ?? part?.title);
  }
  return titles.filter((title) => typeof title === 'string');
}

function wordsOf(names: SettingNames, property: string, value: unknown): string {
  const name = names[property];
  if (value === null || value === undefined) return '';
  if (Array.isArray(name)) return name[1](value as never);
  if (typeof value === 'boolean') return value ? 'Sí' : 'No';
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value === 'string') return /^\d{4}-\d\d-\d\d$/.test(value) ? formatDay(value) : value;
  if (Array.isArray(value)) return value.map((item) => wordsOf(names, '', item)).join('\n');
  return Object.entries(value)
    .filter(([key]) => key in names)
    .map(([key, part]) => [labelOf(names, key), wordsOf(names, key, part)])
    .filter(([, words]) => words)
    .map((pair) => pair.join(': '))
    .join('\n');
}

function labelOf(names: SettingNames, property: string): string | undefined {
  const name = names[property];
  return Array.isArray(name) ? name[0] : name;
}

/** Words one side of a clash in a form of settings. */
export function describeSetting(
  names: SettingNames,
  { base }: Versions,
  clash: Clash,
  side: Side,
): { label: string; text: string } {
  const property = clash.path.findLast((step) => step in names) ?? '';
  const isWholeItem = property !== clash.path.at(-1);
  const place = [...titlesOn(clash.path, base), !isWholeItem && labelOf(names, property)];
  return {
    label: place.filter(Boolean).join(' › ') || (labelOf(names, property) ?? 'Un ajuste'),
    text:
      wordsOf(names, isWholeItem ? '' : property, clash[side]) ||
      (isWholeItem ? 'Se ha quitado' : ''),
  };
}
