import type { FieldType, FormField } from '../../model/convocatorias/form.js';
import type { Answer } from '../../model/proyectos/content.js';
import { characterCount, formatNumber } from '../../platform/text/spanish.js';

interface FieldRule {
  /** What to say when a required answer is absent. */
  missing: string;
  fault: (field: FormField, answer: Answer) => string | undefined;
}

const textRule: FieldRule = {
  missing: 'Escribe una respuesta.',
  fault: ({ maxLength = Infinity }, answer) => {
    if (typeof answer !== 'string') return 'Escribe un texto.';
    const length = characterCount(answer);
    if (length <= maxLength) return undefined;
    return `Tiene ${formatNumber(length)} caracteres y el máximo es ${formatNumber(maxLength)}.`;
  },
};

const FIELD_RULES: Record<FieldType, FieldRule> = {
  short_text: textRule,
  long_text: textRule,
  number: {
    missing: 'Escribe un número.',
    fault: ({ min = -Infinity, max = Infinity }, answer) => {
      if (typeof answer !== 'number') return 'Escribe un número, como 25 o 12,5.';
      if (answer < min) return `No puede ser menor que ${formatNumber(min)}.`;
      return answer > max ? `No puede ser mayor que ${formatNumber(max)}.` : undefined;
    },
  },
  choice: {
    missing: 'Elige una opción.',
    fault: ({ options = [] }, answer) =>
      options.some(({ id }) => id === answer) ? undefined : 'Elige una de las opciones.',
  },
  file: {
    missing: 'Adjunta un archivo.',
    fault: (_field, answer) => (typeof answer === 'number' ? undefined : 'Adjunta un archivo.'),
  },
};

export function isAnswered(answer: Answer | undefined): answer is Answer {
  return typeof answer === 'string' ? answer.trim() !== '' : answer !== undefined;
}

/** Why this answer blocks submission, if it does. */
export function answerFault(field: FormField, answer: Answer | undefined): string | undefined {
  const rule = FIELD_RULES[field.type];
  if (isAnswered(answer)) return rule.fault(field, answer);
  return field.required ? rule.missing : undefined;
}
