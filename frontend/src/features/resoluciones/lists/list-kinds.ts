import type { ListKind } from '#api/generated/api.schemas';

interface KindOfList {
  shortTitle: string;
  purpose: string;
  /** Whether it has scores, awards and an acta. */
  scored: boolean;
  /** What it calls an award: over their table, over their column, and on a project's page. */
  award: Record<'table' | 'column' | 'single', string>;
  /** What its term is for, as a verb and as a noun. */
  term: Record<'verb' | 'noun', string>;
}

const GRANTING = {
  award: { table: 'Ayudas concedidas', column: 'Concedido', single: 'Ayuda concedida' },
  term: { verb: 'aceptar', noun: 'Aceptación de las ayudas' },
};

export const LIST_KINDS: Record<ListKind, KindOfList> = {
  admision: {
    shortTitle: 'Admisión',
    purpose: 'Quién entra y quién queda fuera, sin puntuaciones. Es opcional.',
    scored: false,
    ...GRANTING,
  },
  provisional: {
    shortTitle: 'Provisional',
    purpose: 'Publica las puntuaciones y el reparto propuesto, y abre las alegaciones.',
    scored: true,
    award: { table: 'Ayudas propuestas', column: 'Propuesto', single: 'Ayuda propuesta' },
    term: { verb: 'alegar', noun: 'Alegaciones' },
  },
  definitiva: {
    shortTitle: 'Definitiva',
    purpose: 'Concede las ayudas y abre el plazo para aceptarlas.',
    scored: true,
    ...GRANTING,
  },
};
