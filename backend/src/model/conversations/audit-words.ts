export const CONVERSATION_AUDIT_WORDS = {
  'message.send': 'Mensaje enviado',
  'message.note': 'Nota interna escrita',
  'message.settle': 'Mensaje dado por atendido',
  'message.circular': 'Mensaje enviado a varios destinatarios',
  'question.ask': 'Pregunta sobre una convocatoria',
  'question.answer': 'Pregunta respondida',
  'question.publish': 'Pregunta publicada',
  'question.unpublish': 'Pregunta publicada retirada',
};
