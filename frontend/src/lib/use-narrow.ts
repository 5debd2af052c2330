import { useCallback, useSyncExternalStore } from 'react';

/** Whether the window is this wide or less. The default is a phone's. */
export function useNarrow(pixels = 767): boolean {
  const media = `(max-width: ${pixels}px)`;
  const subscribe = useCallback(
    (listener: () => void) => {
      const query = window.matchMedia(media);
      query.addEventListener('change', listener);
      return () => query.removeEventListener('change', listener);
    },
    [media],
  );
  return useSyncExternalStore(subscribe, () => window.matchMedia(media).matches);
}
