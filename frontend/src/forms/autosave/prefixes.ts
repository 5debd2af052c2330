// A draft's groups of values share one flat set of keys, as `field:summary`.
import type { Values } from './edits';

export function prefixed(prefix: string, entries: object): Values {
  return Object.fromEntries(
    Object.entries(entries).map(([id, value]) => [`${prefix}:${id}`, value]),
  );
}

export function under<Value = unknown>(prefix: string, values: Values): Record<string, Value> {
  const entries = Object.entries(values).filter(([key]) => key.startsWith(`${prefix}:`));
  return Object.fromEntries(
    entries.map(([key, value]) => [key.slice(prefix.length + 1), value as Value]),
  );
}
