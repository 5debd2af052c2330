import { createContext, useContext, useEffect } from 'react';

/** Through this, a table counts the dialogs that its rows have open. */
export const RowDialogs = createContext<((count: (open: number) => number) => void) | null>(null);

export function useCountedInTable(): void {
  const count = useContext(RowDialogs);
  useEffect(() => {
    count?.((open) => open + 1);
    return () => count?.((open) => open - 1);
  }, [count]);
}
