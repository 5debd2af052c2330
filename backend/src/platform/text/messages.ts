// The browser runs this file too.

export const NOT_FORMAL =
  'Un mensaje no es un acto formal: no notifica nada, ni abre ni detiene ningún plazo.';

/** What a message to many projects can name. */
export const CIRCULAR_VARIABLES = {
  nombre: 'El nombre de quien lo recibe',
  proyecto: 'El título del proyecto',
  registro: 'Su número de registro',
  convocatoria: 'Su convocatoria',
  modalidad: 'Su modalidad',
  centro: 'Su centro',
};
