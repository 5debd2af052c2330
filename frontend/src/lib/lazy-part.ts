import { type ComponentType, lazy } from 'react';

export const PART_UNAVAILABLE =
  'No se ha podido cargar esta parte. Puede que se haya cortado la conexión o que el portal se haya actualizado. Guarda lo que tengas a medias y recarga la página.';

/**
 * Loads a part of a page when it is first drawn, and draws `Substitute` if its code does not arrive.
 * With `lazy` alone, that failure would take down the whole page, and all that was typed in it.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  Substitute: ComponentType<NoInfer<Props>>,
): ComponentType<Props> {
  return lazy(() => load().catch(() => ({ default: Substitute })));
}
