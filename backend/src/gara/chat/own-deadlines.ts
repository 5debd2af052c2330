import { folded } from '#platform/text/spanish';
import type { TaskDto } from '#procedure/task.dto';
import { deadlineLines } from './search-reply.js';

const ASKS_WHEN =
  /\b(cuando|plazos?|fecha|vence\w*|caduca|hasta que dia|que dia|cuantos dias|cuanto (tiempo|me queda|nos queda))\b/;
const OF_THEIR_OWN = /\b(mis?|me|nos|nuestr[oa]s?|tengo|tenemos|debo|debemos|puedo|podemos)\b/;

/** How a question names each matter, and how a task's label or button does. With no `none`, the bases answer someone who has no such task. */
const MATTERS: { asked: RegExp; task: RegExp; none?: string }[] = [
  { asked: /subsan|correg|correcc/, task: /subsan|reformul/, none: 'ninguna subsanación abierta' },
  { asked: /justific|memoria final/, task: /justific/, none: 'ninguna justificación pendiente' },
  { asked: /aleg|reclam/, task: /aleg|provisional/, none: 'ningún plazo de alegaciones abierto' },
  { asked: /acept/, task: /acept|concedida/, none: 'ninguna ayuda por aceptar' },
  { asked: /evalua|puntua/, task: /evalua/ },
  { asked: /reintegr|devolver/, task: /reintegro/, none: 'ningún reintegro pendiente' },
  {
    asked: /vistos? buenos?|conformidad/,
    task: /vistos? buenos?|conformidad/,
    none: 'ningún visto bueno pendiente',
  },
  { asked: /\bentregas?\b/, task: /entrega/, none: 'ninguna entrega pendiente' },
  {
    asked: /present|solicitud|borrador/,
    task: /borrador|cambios sin/,
  },
];

/** What answers a question about the asker's own deadline, or undefined if it asks something else. */
export function ownDeadlines(
  question: string,
  tasks: readonly TaskDto[],
  zone: string,
): string | undefined {
  const asked = folded(question);
  if (!ASKS_WHEN.test(asked) || !OF_THEIR_OWN.test(asked)) return undefined;
  const matter = MATTERS.find((one) => one.asked.test(asked));
  // «¿Cuándo me pagan?» names no matter, and is not about a deadline either.
  if (!matter && !/plazo|vence|termina|acaba|queda/.test(asked)) return undefined;

  const due = tasks.filter(
    ({ deadline, label, action }) =>
      deadline && (matter?.task.test(folded(`${label} ${action}`)) ?? true),
  );
  // «¿Qué plazo tengo para alegar?» may be about the rule, and «mi subsanación» cannot be.
  if (due.length === 0)
    return matter?.none && /\b(mis?|nuestr[oa]s?)\b/.test(asked)
      ? `Ahora no tienes ${matter.none}.`
      : undefined;
  const named = ({ title }: TaskDto): number =>
    (folded(title).match(/\p{L}{5,}/gu) ?? []).filter((word) => asked.includes(word)).length;
  return [
    due.length === 1 ? '### Tu plazo' : '### Tus plazos',
    deadlineLines(
      due.toSorted((a, b) => named(b) - named(a)),
      zone,
    ),
  ].join('\n\n');
}
