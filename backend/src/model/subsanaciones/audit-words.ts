export const SUBSANACION_AUDIT_WORDS = {
  'subsanacion.request': 'Subsanación solicitada',
  'subsanacion.responder': 'Subsanación respondida',
  'subsanacion.verificar': 'Subsanación revisada',
  'subsanacion.cancelar': 'Subsanación cancelada',
  'subsanacion.declarar_vencida': 'Subsanación vencida',
  'subsanacion.note': 'Apartados anotados para la siguiente ronda',
  'subsanacion.ask-extension': 'Ampliación de plazo solicitada',
  'subsanacion.grant-extension': 'Ampliación de plazo concedida',
  'subsanacion.deny-extension': 'Ampliación de plazo denegada',
  'subsanacion.move-deadline': 'Plazo de subsanación ampliado',
  'subsanacion.correct-deadline': 'Plazo de subsanación corregido',
  'subsanacion.decaer': 'Subsanación sin efecto',
};
