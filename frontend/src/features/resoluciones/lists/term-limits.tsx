import type { ReactElement } from 'react';

const LIST = new Intl.ListFormat('es');

/** Says which projects get a new term from a corrected provisional list. */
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
