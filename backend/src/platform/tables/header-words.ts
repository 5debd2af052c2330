// Words that headers use, in Spanish, Galician, Catalan or Valencian, Basque and English.

/** The words of a text, one for each run between spaces. `_` joins those of one phrase. */
export const words = (text: string): string[] => text.trim().split(/\s+/);

export const CODE_WORDS = words('codigo cod codi kodea kode code');
export const NAME_WORDS = words(`
  denominacion denominacio nombre nome nom izena name deno denom descripcion descripcio desc`);
export const CENTER_WORDS = words(`
  centro centros centre cen ikastetxea ikastetxe ikastetxearen zentroa zentroaren school center
  instituto institut ies cifp`);
export const FAMILY_WORDS = words('familia familias families arloa family');

/** These say nothing about what a column holds. */
export const FILLER_WORDS = words(`
  de del d l la el lo los las do da dos das o of the
  oficial official completo completa complet full principal primary actual
  obligatorio obligatoria requerido required opcional optional`);

/** A code, a name or a date that comes with one of these belongs to something else. */
export const OTHER_SUBJECTS = words(`
  postal posta cp zip municipio municipi concello localidad localitat poblacion provincia isla
  comarca comunidad ccaa pais distrito zona area delegacion territorio ine via calle direccion
  domicilio director directora secretario secretaria titular titularidad contacto responsable
  inspector inspeccion tutor padre madre manager usuario usuari user display mostrar apellidos
  tipo tipus naturaleza regimen etapa nivel ensenanza ciclo curso grupo aula modulo departamento
  dominio profesores cep adscrito anterior antiguo generica centro centre familia archivo fiscal
  semana setmana week inicio fin final start end alta baja creacion modificacion publicacion
  recovery recuperacion alternate alternativo alternativa secondary secundario secundaria new
  nuevo nueva nickname alias iva igic impuesto impuestos base`);
