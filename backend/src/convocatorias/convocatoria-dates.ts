import type { Day } from '#platform/clock/days';
import type { FieldErrors } from '#platform/http/api-error';
import type { ConvocatoriaInputDto } from './convocatoria-input.dto.js';

const MILESTONES = [
  ['opensOn', 'primer día'],
  ['closesOn', 'último día'],
  ['evaluationsDueOn', 'fin de la evaluación'],
] as const;

const EXECUTION = [
  ['executionStartsOn', 'inicio de la ejecución'],
  ['executionEndsOn', 'fin de la ejecución'],
  ['justificationDueOn', 'fin de la justificación'],
] as const;

/** The days that are out of order. Execution may start before the close: costs can be backdated. */
export function dateFaults(input: ConvocatoriaInputDto): FieldErrors {
  const faults: FieldErrors = {};
  for (const sequence of [MILESTONES, EXECUTION]) {
    let previous: { day: Day; name: string } | undefined;
    for (const [field, name] of sequence) {
      const day = input[field];
      if (!day) continue;
      if (previous && day < previous.day)
        faults[field] = `El ${name} no puede ser anterior al ${previous.name}.`;
      previous = { day, name };
    }
  }
  return faults;
}
