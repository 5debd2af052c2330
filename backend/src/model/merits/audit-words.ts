export const MERIT_AUDIT_WORDS = {
  'merit.validate': 'Méritos validados',
  'merit.reopen': 'Méritos devueltos a validación',
};
