/** Those of the values that the record does not have yet. An undefined one changes nothing. */
export function changesTo<Values extends object>(stored: object, values: Values): Partial<Values> {
  const changed = Object.entries(values).filter(
    ([field, value]) => value !== undefined && value !== (stored as Record<string, unknown>)[field],
  );
  return Object.fromEntries(changed) as Partial<Values>;
}

export function isEmpty(changes: object): boolean {
  return Object.keys(changes).length === 0;
}
