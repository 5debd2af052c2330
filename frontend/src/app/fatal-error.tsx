import type { ReactElement } from 'react';

/** Shown when not even the shell can be drawn, such as when a page's code fails to load. */
export function FatalError({ reason }: { reason?: string }): ReactElement {
  return (
    <main className="fatal-error">
      <h1>No se ha podido abrir la página</h1>
      <p>
        {reason ?? 'Puede que se haya cortado la conexión o que el portal se haya actualizado.'}
      </p>
      <button type="button" className="plain-button" onClick={() => window.location.reload()}>
        Reintentar
      </button>
    </main>
  );
}
