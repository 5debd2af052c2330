// The people, centres and projects of the year. All of them are invented.
import type { Page } from '@playwright/test';
import type { mailboxForFile } from '../../support/mailbox';

export const CALL =
  'Aula-Empresa: proyectos de innovación entre centros de Formación Profesional y empresas de su entorno';

/** It has a partner centre, is cut by the committee, and goes all the way to the bank. */
export const TITLE =
  'Gemelo digital de una planta desaladora para que el alumnado de Energía y Agua ensaye averías con la empresa sin detener el suministro de la isla';
export const FUNDED = 'Cosmética con aloe';
export const UNFUNDED = 'Radio escolar de oficios';

export const CONDITIONS = 'Publicar el modelo con licencia abierta.';
export const HOW_TO_REFUND = 'Con el modelo 800, indicando el número de registro del proyecto.';

export const LEAD = 'CIFP Virgen de las Nieves y de los Oficios del Mar';
export const PARTNER = 'IES Profesora Mercedes del Castillo Olivares';
export const RIVAL = 'Colegio San Telmo';

interface Account {
  firstName: string;
  lastName: string;
  role: string;
  center?: string;
}

const account = (firstName: string, lastName: string, role: string, center?: string): Account => ({
  ...{ firstName, lastName, role, center },
});

export const ACCOUNTS = {
  staff: account('Carlos', 'Coello Marín', 'Coordinador'),
  teacher: account('Teresa', 'Fernández de Betancourt y Santana', 'Presentador', LEAD),
  coauthor: account('Julián', 'Mora Quintero', 'Presentador'),
  rival: account('Sara', 'Luis Peña', 'Presentador', RIVAL),
  head: account('Diego', 'Arteaga Sosa', 'Visitante'),
  reader: account('Eva', 'Navarro Gil', 'Evaluador'),
  otherReader: account('Ernesto', 'Brito León', 'Evaluador'),
  corrector: account('Cora', 'Padilla Ruiz', 'Corrector'),
  member: account('Víctor', 'Alemán Cruz', 'Visitante'),
  visitante: account('Vera', 'Ojeda Pons', 'Visitante'),
};
export type Person = keyof typeof ACCOUNTS;

export const addressOf = (who: string) => `${who.toLowerCase()}@example.org`;

/** Each person's browser. The `stranger` never signs in, and opens the links that need no account. */
export interface Year extends Record<Person | 'admin' | 'stranger', Page> {
  mailbox: ReturnType<typeof mailboxForFile>;
}
