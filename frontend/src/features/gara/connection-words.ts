import type { ConnectionInUseDto } from '#api/generated/api.schemas';
import { counted } from '#lib/numbers';

/** Names who gets the text: «OpenAI, con la clave de la red (te quedan 12 consultas hoy)». */
export function recipientName({ name, requestsLeft }: ConnectionInUseDto): string {
  if (requestsLeft === null) return `${name}, con tu clave`;
  const left = counted(requestsLeft, 'consulta', 'consultas');
  return `${name}, con la clave de la red (hoy te ${requestsLeft === 1 ? 'queda' : 'quedan'} ${left})`;
}
