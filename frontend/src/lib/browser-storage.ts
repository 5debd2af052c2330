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

/** Stores a value, and tells whether the browser took it. Passing undefined forgets the key. */
export function remember(key: string, value: unknown): boolean {
  const done = ifPossible(() => {
    if (value === undefined) localStorage.removeItem(`red-fp:${key}`);
    else localStorage.setItem(`red-fp:${key}`, JSON.stringify(value));
    return true;
  });
  return done ?? false;
}

export function keysStarting(prefix: string): string[] {
  return (ifPossible(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(`red-fp:${prefix}`))
    .map((key) => key.slice('red-fp:'.length));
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
  for (const key of keysStarting(unsavedWorkKey(userId, ''))) remember(key, undefined);
}
