// Storage can be full, disabled or hold anything: the portal must work all the same.

function ifPossible<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch (error) {
    console.warn('No se puede usar la memoria del navegador', error);
    return undefined;
  }
}

export function recall<Value>(key: string): Value | undefined {
  const stored = ifPossible(
    () => JSON.parse(localStorage.getItem(`red-fp:${key}`) ?? 'null') as Value | null,
  );
  return stored ?? undefined;
}

/** Undefined forgets the key. */
export function remember(key: string, value: unknown): void {
  ifPossible(() =>
    value === undefined
      ? localStorage.removeItem(`red-fp:${key}`)
      : localStorage.setItem(`red-fp:${key}`, JSON.stringify(value)),
  );
}

export function recallInTab(key: string): string | undefined {
  return ifPossible(() => sessionStorage.getItem(key)) ?? undefined;
}

export function rememberInTab(key: string, value: string | undefined): void {
  ifPossible(() =>
    value === undefined ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, value),
  );
}

export function unsavedWorkKey(userId: number, name: string): string {
  return `unsaved:${userId}:${name}`;
}

export function forgetUnsavedWork(userId: number): void {
  const prefix = `red-fp:${unsavedWorkKey(userId, '')}`;
  for (const key of ifPossible(() => Object.keys(localStorage)) ?? [])
    if (key.startsWith(prefix)) localStorage.removeItem(key);
}
