import type { ReactElement } from 'react';

const LIST = new Intl.ListFormat('es');

/** Whom a corrected provisional list gives a new term. */
export function TermLimits({ registryNumbers }: { registryNumbers: number[] }): ReactElement {
  return (
    <>
      {registryNumbers.length === 0
        ? 'No abre ningún plazo nuevo.'
        : `Solo tienen un plazo nuevo los proyectos cuyo resultado ha cambiado: ${LIST.format(registryNumbers.map((number) => `n.º ${number}`))}.`}{' '}
      Los plazos que abrió la lista anterior siguen su curso.
    </>
  );
}
