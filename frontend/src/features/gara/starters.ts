import type { Role } from '#api/generated/api.schemas';

const FOR_STAFF = ['¿Cómo pido una subsanación?', '¿Cómo asigno los evaluadores?'];
const FOR_READERS = ['¿Cuándo debo abstenerme?', '¿Cuáles son los criterios de valoración?'];

/** The questions offered in an empty conversation. Each has an answer even with no API key. */
export const STARTERS: Record<Role, string[]> = {
  administrador: FOR_STAFF,
  coordinador: FOR_STAFF,
  evaluador: FOR_READERS,
  corrector: FOR_READERS,
  presentador: [
    '¿Hasta cuándo puedo presentar mi proyecto?',
    '¿Qué me falta para presentarlo?',
    '¿Cuánto dinero puedo pedir?',
    '¿Qué documentos tengo que adjuntar?',
  ],
  visitante: ['¿Dónde veo los resultados?', '¿Quién puede participar?'],
};
