type Values = Record<string, unknown>;

/** Lists are sets of choices here, and an empty field is the same however it is spelled. */
function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item) => b.includes(item));
  return (a ?? '') === (b ?? '');
}

/** The fields of `typed` that differ from what the form was opened with. */
export function changesOf<Shown extends object>(
  opened: Shown,
  typed: Partial<Shown>,
): Partial<Shown> {
  return Object.fromEntries(
    Object.entries(typed).filter(
      ([name, value]) => name in opened && !isSame(value, (opened as Values)[name]),
    ),
  ) as Partial<Shown>;
}

/** What was typed, laid over what is stored now. `clashes` are the fields that both have changed. */
export function laidOver<Shown extends object>(
  stored: Shown,
  opened: Shown,
  typed: Partial<Shown>,
): { values: Shown; clashes: string[] } {
  const values = { ...stored } as Values;
  const clashes: string[] = [];
  for (const [name, mine] of Object.entries(changesOf(opened, typed))) {
    const [before, theirs] = [(opened as Values)[name], values[name]];
    if (Array.isArray(mine) && Array.isArray(before) && Array.isArray(theirs)) {
      const kept: unknown[] = theirs.filter(
        (item) => mine.includes(item) || !before.includes(item),
      );
      const added: unknown[] = mine.filter((item) => !before.includes(item));
      values[name] = [...new Set([...kept, ...added])];
      continue;
    }
    if (!isSame(theirs, before) && !isSame(theirs, mine)) clashes.push(name);
    values[name] = mine;
  }
  return { values: values as Shown, clashes };
}
