import { folded } from '#platform/text/spanish';
import { mapInTurns } from '#platform/workers/in-turns';
import type { Passage } from './passages.js';

/**
 * The bases of a grant tend to have the same headings. Each pattern, without accents, is followed
 * by the words with which teachers ask about what such a heading covers.
 */
export const USUAL_HEADINGS: Record<string, string> = {
  'objeto|finalidad|lineas prioritarias':
    'para qué sirven, de qué va, qué tipo de ideas, temas, temática, encaja, objetivo, qué se busca',
  'participa|beneficiari|destinatari|requisitos':
    'quién puede presentarse, apuntarse, pedirla, concertado, privado, interino, sustituto, cubrir una baja, funcionario, plaza fija, llevar el proyecto, permiso del director',
  '(?<!no )subvencionables|(?<!no )elegibles|financiables':
    'en qué gastar el dinero, comprar, pagar, cubre, entra, ordenadores, máquinas, materiales, consumibles, piezas, viajes',
  'no subvencionables|no elegibles|gastos excluidos':
    'qué no se puede pagar ni comprar, prohibido, entra, cobrar, sueldo, horas extra, reforma, muebles, mesas, sillas, almuerzo, catering, obsequios, ya comprado antes',
  'impuesto|ofertas|contratacion':
    'IVA, precios con o sin, varios presupuestos de tiendas o proveedores, compra cara',
  compatib:
    'otra subvención, ya tenemos financiación, cabildo, ayuntamiento, Erasmus, fondos europeos, a la vez, lo mismo, sumar, dos ayudas',
  'pago|abono|libramiento':
    'cuándo llega el dinero, cobrar, ingresan, transferencia, adelantar, quién lo recibe, le toca parte a la empresa',
  'cambios|modificacion':
    'mover o pasar dinero de una partida o cosa a otra, sobra en una y falta en otra, ya empezado, a mitad de curso, sustituir al coordinador, baja, se va',
  'propiedad|inventari|titularidad':
    'de quién es, quién se queda lo comprado al acabar, llevarme, derechos de autor, vender, apuntes',
  'publicidad|difusion':
    'logo, fotos, grabar, redes sociales, web, folletos, permiso de imagen, alumnos, menores',
  'reintegro|incumplimiento|devolucion':
    'sobra dinero, no gastamos todo, devolver, al final no se hace, sanción',
  'proteccion de datos': 'privacidad, datos personales',
  recursos: 'recurrir, reclamar, impugnar',
  'plazo de (presentacion|solicitud)':
    'hasta cuándo, último día, hora, cierra, acaba, termina, abre, abierta, a tiempo, entregar, enviar, mandar el proyecto',
  'plazos para subsanar':
    'cuántos días, cuánto tiempo, corregir, requerimiento, reclamar la nota, confirmar, contestar',
  'fechas de evaluacion|periodo de ejecucion|duracion':
    'cuándo empezar y acabar el proyecto, cuánto dura, calendario, desde cuándo gastar, hasta qué día entregar las facturas y la memoria final, tener puntuados',
  'credito|dotacion':
    'cuánto dinero hay en total, bolsa, presupuesto global, cuántos proyectos se conceden o financian, no alcanza para todos, se acaba',
  'numero de (proyectos|solicitudes)':
    'cuántos, más de uno, dos o varios proyectos, mismo instituto, mismo profesor, tope',
  'modalidades|socios':
    'tipos, diferencia, categorías, cuál elegir, solos, hace falta una empresa, otro instituto, juntarnos, colaborar',
  'importe maximo|cuantia':
    'cuánto dinero pedir, como mucho, límite, porcentaje, partida, gastar en equipos o en viajes',
  'documento|documentacion':
    'papeles, anexos, subir, aportar, entregar, carta firmada por la empresa',
  horas: 'reducción, liberación, horario, descuento, quitan clases, dedicación',
  'criterios|baremo':
    'nota mínima, corte, aprobar, qué se valora, qué cuenta o puntúa más, apartados',
  'quien evalua|comision|^valoracion|seleccion':
    'cuántos evaluadores, quién corrige, lee o decide, alguien más, jurado, anónimo, saben quién soy, ven mi nombre',
};

const PATTERNS = Object.entries(USUAL_HEADINGS).map(([heading, words]) => ({
  heading: new RegExp(heading),
  words,
}));

export function withKeywords(passages: readonly Passage[]): Promise<Passage[]> {
  return mapInTurns(passages, (passage) => {
    const title = folded(passage.title);
    const usual = PATTERNS.filter(({ heading }) => heading.test(title));
    return { ...passage, keywords: usual.map(({ words }) => words).join(', ') };
  });
}
