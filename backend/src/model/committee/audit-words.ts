export const COMMITTEE_AUDIT_WORDS = {
  'committee.members': 'Miembros de la comisión modificados',
  'committee.meeting': 'Sesión de la comisión registrada',
};
