// What each variable stands for, as staff read it in the list that they pick from.

export const CALL_VARIABLES = {
  convocatoria: 'Título de la convocatoria',
  organo: 'Órgano que la resuelve',
  firmante: 'Nombre de quien firma',
  cargo: 'Cargo de quien firma',
  lugar: 'Lugar de la firma',
  fecha: 'Fecha del documento',
  credito: 'Crédito total',
  inicio_plazo: 'Primer día para presentar solicitudes',
  fin_plazo: 'Último día para presentar solicitudes',
  inicio_ejecucion: 'Inicio de la ejecución',
  fin_ejecucion: 'Fin de la ejecución',
  fin_justificacion: 'Fin de la justificación',
  recursos: 'Texto de recursos de la convocatoria',
};

export const PROJECT_VARIABLES = {
  proyecto: 'Título del proyecto',
  registro: 'Su número de registro',
  modalidad: 'Su modalidad',
  centro: 'Su centro coordinador',
  responsable: 'Su responsable',
};

export const LIST_VARIABLES = {
  numero: 'Número de la lista',
  presentadas: 'Número de solicitudes presentadas',
  admitidas: 'Número de admitidas',
  no_admitidas: 'Número de no admitidas',
  anexo_no_admitidas: 'Anexo de las no admitidas, como «anexo IV», si hay alguna',
  sustitucion: 'Frase con el motivo, si sustituye a otra lista',
};

export const ADMISSION_VARIABLES = { anexo_admitidas: 'Anexo de las admitidas, si hay alguna' };

export const RESULT_VARIABLES = {
  anexo_concedidas: 'Anexo de las ayudas, si hay alguna',
  anexo_reserva: 'Anexo de la reserva, si la hay',
  anexo_denegadas: 'Anexo de las denegadas, si hay alguna',
  ayudas: 'Cuántas ayudas hay y cuánto suman',
  importe_total: 'Suma de las ayudas',
  en_reserva: 'Número de proyectos en reserva',
  denegadas: 'Número de solicitudes denegadas',
  reparto: 'Frases con el crédito y la regla de reparto',
  condiciones: 'Frase sobre las ayudas con condiciones, si las hay',
  comision: 'Miembros de la comisión',
  sesion: 'Frase con el día y el lugar de su sesión, si está registrada',
  alegaciones: 'Frase con las alegaciones y su resultado',
  plazo: 'Frase con el plazo que abre la lista',
};

export const MEETING_VARIABLES = {
  lista: 'Lista a la que acompaña',
  propuesta: 'Frase con lo que propone la comisión',
  asistentes: 'Quiénes asisten',
  ausentes: 'Quiénes faltan',
  abstenciones: 'Quién se abstiene y en qué',
  acuerdos: 'Acuerdos de la sesión',
};

export const CERTIFICATE_VARIABLES = {
  nombre: 'Nombre de la persona. Solo en su línea, sale en grande',
  nif: 'Su NIF, enmascarado',
  funcion: 'Su función en el equipo',
  centro_persona: 'Su centro',
  dedicacion: 'Su dedicación semanal',
  periodo: 'Su periodo, como «del 1 de septiembre de 2027 al 16 de enero de 2028»',
  horas: 'Las horas que se le certifican, como «20,15 horas», si la modalidad las fija',
};

/** A value for each variable of some groups, so that the compiler names any that is left out. */
export type ValuesOf<Group> = Record<keyof Group, string>;
