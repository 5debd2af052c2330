// Values made from openapi.yaml's own schemas, and ways to spoil them.
import { SCHEMAS } from './operations.js';

export type Pick = <Item>(items: readonly Item[]) => Item;

export function seededPick(seed: number): Pick {
  return (items) => items[(seed = (seed * 48_271) % 2_147_483_647) % items.length];
}

export const MALFORMED = [
  ...[null, true, 0, -1, 1.5, 2 ** 31, 2 ** 53, 1e300, -1e300],
  ...[
    '',
    ' ',
    '0',
    'constructor',
    "'); --",
    '%_\\',
    '$1 :id',
    '\u202e🙂',
    'a'.repeat(60_000),
    '\r\nX: y',
  ],
  ...['0000-00-00', '0001-01-01', '9999-12-31', '2026-02-30', '24:61', 'field:', 'budget:nada'],
  ...[
    [],
    [null],
    [[]],
    [0, 0],
    ['a', 'a'],
    [2 ** 31],
    {},
    { id: {} },
    { toString: 1 },
    { length: 1 },
  ],
];

const TEXTS = { date: ['2026-03-20', '2026-06-30'], email: ['a@example.org'] };

/** Well formed as far as the schema says, so that a spoiled copy gets past the first checks. */
export function wellFormed(schema: any, pick: Pick, name = ''): any {
  if (schema.$ref) return wellFormed(SCHEMAS[schema.$ref.split('/').pop()], pick, name);
  const choices = schema.allOf ?? schema.oneOf;
  if (choices) return wellFormed(pick(choices), pick, name);
  if (schema.enum) return pick(schema.enum);
  if (schema.type === 'array') return [wellFormed(schema.items, pick, name)];
  if (schema.type === 'boolean') return pick([true, false]);
  if (schema.type === 'integer' || schema.type === 'number')
    return Math.max(schema.minimum ?? 0, pick([1, 2, 3]));
  if (schema.type === 'string')
    return name === 'target' ? 'title' : pick(TEXTS[schema.format] ?? ['resumen', 'diseno']);
  if (schema.additionalProperties)
    return {
      [pick(['resumen', 'diseno', 'memoria'])]: wellFormed(schema.additionalProperties, pick),
    };
  return Object.fromEntries(
    Object.entries(schema.properties ?? {})
      .filter(([key]) => schema.required?.includes(key) || pick([true, false, false]))
      .map(([key, property]) => [key, wellFormed(property, pick, key)]),
  );
}

/** With one value, at any depth, replaced by a malformed one. */
export function spoiled(value: any, pick: Pick, isRoot = true): any {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 && isRoot) return { extra: pick(MALFORMED) };
  if (keys.length === 0 || (!isRoot && pick([true, false, false]))) return pick(MALFORMED);
  const key = pick(keys);
  return Object.assign(structuredClone(value), { [key]: spoiled(value[key], pick, false) });
}
