/** An AI provider's key travels in a header. Keys have no fixed prefix to check. */
export const API_KEY_FORMAT = {
  max: 500,
  pattern: { test: /^[!-~]+$/, complaint: 'no puede llevar espacios ni acentos: cópiala de nuevo' },
};
