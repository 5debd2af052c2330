import { TermStart } from '#api/generated/api.schemas';

export const TERM_STARTS: Record<TermStart, string> = {
  acceso: 'Desde que se abre, y como muy tarde a los 10 días naturales',
  emision: 'Desde que se emite',
};
