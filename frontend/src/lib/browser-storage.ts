// Storage can be full, disabled or hold anything: the portal must work all the same.

export function recall<Value>(key: string): Value | undefined {
  try {
    return (
      (JSON.parse(localStorage.getItem(`red-fp:${key}`) ?? 'null') as Value | null) ?? undefined
    );
  } catch {
    return undefined;
  }
}

/** Undefined forgets the key. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(`red-fp:${key}`);
    else localStorage.setItem(`red-fp:${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn('No se ha podido guardar en el navegador', error);
  }
}

export function unsavedWorkKey(userId: number, name: string): string {
  return `unsaved:${userId}:${name}`;
}

export function forgetUnsavedWork(userId: number): void {
  const prefix = `red-fp:${unsavedWorkKey(userId, '')}`;
  for (const key of Object.keys(localStorage))
    if (key.startsWith(prefix)) localStorage.removeItem(key);
}
