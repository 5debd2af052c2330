export const ENDORSEMENT_AUDIT_WORDS = {
  'endorsement.ask': 'Vistos buenos pedidos',
  'endorsement.remind': 'Visto bueno recordado',
  'endorsement.responder': 'Respuesta a un visto bueno',
  'endorsement.registrar': 'Visto bueno registrado con un documento firmado',
  'endorsement.attach': 'Documento firmado adjuntado',
  'endorsement.dispensar': 'Visto bueno dispensado',
  'endorsement.reabrir': 'Visto bueno pedido de nuevo',
};
