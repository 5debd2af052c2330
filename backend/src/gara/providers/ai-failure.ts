import { type Connection, PROVIDER_NAMES } from './catalog.js';

export type FailureKind =
  | 'bad_key'
  | 'no_balance'
  | 'daily_quota'
  | 'unknown_model'
  | 'busy'
  | 'down'
  | 'unreachable'
  | 'silent'
  | 'cut'
  | 'too_long'
  | 'blocked'
  | 'refused'
  | 'unusable';

const PASSING: readonly FailureKind[] = ['busy', 'down', 'unreachable', 'cut', 'unusable'];

/** Why a provider gave no answer. It keeps none of the provider's words, which may quote the key. */
export class AiFailure extends Error {
  constructor(
    readonly kind: FailureKind,
    /** How long the provider asked to be left alone. */
    readonly waitMs?: number,
  ) {
    super(kind);
  }

  get mayPass(): boolean {
    return PASSING.includes(this.kind);
  }
}

export interface Refusal {
  /** Absent for an error inside a stream that began well. */
  status?: number;
  /** Read as text, since its shape varies: Gemini may wrap it in an array. */
  body: string;
  headers?: Record<string, string>;
}

const NO_BALANCE =
  /insufficient[_ ](quota|balance)|credits are depleted|spend(ing)? cap|billing_(hard_limit|not_active)/i;

/** A status says less than the words: 403 and 429 each stand for several causes. */
export function failureFrom({ status, body, headers = {} }: Refusal): AiFailure {
  if (status === 402 || NO_BALANCE.test(body)) return new AiFailure('no_balance');
  // Gemini gives a quota of zero for a model that the key's plan does not include.
  if (/model_not_found|model not exist|limit: 0\b/i.test(body))
    return new AiFailure('unknown_model');
  if (status === 401 || status === 403 || /API_KEY_INVALID|invalid_api_key/.test(body))
    return new AiFailure('bad_key');
  // It is over a whole minute's tokens, so no wait would help.
  if (/Request too large/i.test(body)) return new AiFailure('too_long');
  // Gemini's hint of some seconds comes with a spent day too.
  if (/PerDay|per[_ ]day/.test(body)) return new AiFailure('daily_quota');
  if (status === 429 || /rate.limit|RESOURCE_EXHAUSTED/i.test(body))
    return new AiFailure('busy', waitHint(body, headers));
  if (status === 413 || /context[_ ]length|token count.*exceeds|too long/i.test(body))
    return new AiFailure('too_long');
  if (/Content Exists Risk|content_(filter|policy)/i.test(body)) return new AiFailure('blocked');
  if (status === 404) return new AiFailure('unknown_model');
  const isOurs = status !== undefined && status >= 400 && status < 500 && status !== 408;
  return isOurs ? new AiFailure('refused') : new AiFailure('down', waitHint(body, headers));
}

function waitHint(body: string, headers: Record<string, string>): number | undefined {
  const after = headers['retry-after'] ?? '';
  return [
    parseFloat(headers['retry-after-ms'] ?? ''),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ].find((ms) => ms >= 0);
}

/** Says in Spanish what failed, and what the user can do about it. */
export function explain(
  { kind, waitMs }: AiFailure,
  { provider, model, keyOwner }: Omit<Connection, 'apiKey'>,
): string {
  const name = PROVIDER_NAMES[provider];
  const own = keyOwner === 'own';
  const key = own ? 'tu clave' : 'la clave de la red';
  const tellAdmin = 'Un administrador puede revisarlo en Configuración.';
  const messages: Record<FailureKind, string> = {
    bad_key: `${name} no acepta ${key}: es incorrecta, se ha revocado o no tiene permiso. ${own ? 'Cámbiala en Editar Perfil.' : tellAdmin}`,
    no_balance: `La cuenta de ${name} de ${key} no tiene saldo. ${own ? `Recárgala en ${name}.` : 'Un administrador tiene que recargarla.'}`,
    daily_quota: `Se ha agotado la cuota diaria de ${name} para ${key}. Vuelve a intentarlo mañana.`,
    unknown_model: `${name} no ofrece el modelo «${model}» con ${key}. ${tellAdmin}`,
    busy: `${name} recibe demasiadas peticiones. Vuelve a intentarlo ${later(waitMs)}.`,
    down: `${name} no está disponible ahora. Vuelve a intentarlo ${later(waitMs)}.`,
    unreachable: `El portal no puede conectar con ${name}. Vuelve a intentarlo más tarde.`,
    silent: `${name} tarda demasiado en responder. Vuelve a intentarlo.`,
    cut: `La respuesta de ${name} se ha cortado antes de terminar. Vuelve a intentarlo.`,
    too_long: `El texto es demasiado largo para ${name}. Acórtalo, o limpia la conversación.`,
    blocked: `El filtro de contenido de ${name} ha bloqueado la respuesta. Prueba con otras palabras.`,
    refused: `${name} ha rechazado la petición; quizá el modelo «${model}» no sirve para Gara. ${tellAdmin}`,
    unusable: `${name} ha dado una respuesta vacía o que no se puede usar. Vuelve a intentarlo.`,
  };
  return messages[kind];
}

function later(waitMs = 0): string {
  if (waitMs < 2000) return 'en un momento';
  const seconds = Math.ceil(waitMs / 1000);
  return seconds <= 90 ? `en ${seconds} segundos` : `en ${Math.ceil(seconds / 60)} minutos`;
}
