import { useEffect, useState } from 'react';
import { Store, useStore } from './store';

const openDialogs = new Store(0);

export function useOpenDialog(): void {
  useEffect(() => {
    openDialogs.set(openDialogs.get() + 1);
    return () => openDialogs.set(openDialogs.get() - 1);
  }, []);
}

/** The value, but a change to it waits until no dialog is open. */
export function useHeldForDialogs<Value>(value: Value): Value {
  const [held, setHeld] = useState(value);
  if (useStore(openDialogs) === 0 && held !== value) setHeld(value);
  return held;
}
