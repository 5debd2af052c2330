export const EJECUCION_AUDIT_WORDS = {
  'proyecto.assign-reviewer': 'Revisión de la justificación asignada',
  'proyecto.justificar': 'Justificación presentada',
  'proyecto.aprobar_justificacion': 'Justificación aprobada',
  'proyecto.declarar_incumplimiento': 'Incumplimiento declarado',
};
