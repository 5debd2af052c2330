export const OFFICIAL_AUDIT_WORDS = {
  'stationery.update': 'Órgano, firma o recursos de una convocatoria modificados',
  'stationery.logos': 'Logotipos de una convocatoria modificados',
  'stationery.template': 'Plantilla de una convocatoria modificada',
  'notification.open': 'Notificación abierta',
};
