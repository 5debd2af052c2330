export const NETWORK_AUDIT_WORDS = {
  'card.enviar': 'Ficha enviada al banco de proyectos, con consentimiento',
  'card.aprobar': 'Ficha publicada en el banco de proyectos',
  'card.devolver': 'Ficha devuelta por la coordinación',
  'card.retirar': 'Ficha retirada, con su consentimiento',
  'partner-search.post': 'Búsqueda de socios publicada',
  'partner-search.close': 'Búsqueda de socios cerrada',
};
