import { EntityManager } from 'typeorm';
import { currentForm } from '#model/convocatorias/current-form';
import { rulesOf } from '#model/convocatorias/field-types';
import { fieldsOf, type FormDefinition } from '#model/convocatorias/form';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { type Merit, sumOfPoints } from '#model/merits/merit';
import { SOURCE_RULES } from '#model/merits/merit-sources';
import { invalidFields } from '#platform/http/api-error';
import { OWNERSHIPS } from '#platform/text/ownership';
import { folded, formatNumber } from '#platform/text/spanish';

/** Plain data with only what its source and its scale read. */
export function normalisedMerit(merit: Merit): Merit {
  const {
    id,
    title,
    description,
    source,
    minimum,
    scale,
    maxPoints,
    options = [],
    otherPoints = 0,
  } = merit;
  const common = {
    ...{ id, title, description, source, scale, maxPoints },
    minimum: minimum || undefined,
    fieldId: source === 'answer' ? merit.fieldId : undefined,
    roleId: source === 'members' ? merit.roleId : undefined,
  };
  if (source === 'no_prior_award')
    return { ...common, scale: 'per_unit', pointsPerUnit: maxPoints };
  if (scale === 'per_unit') return { ...common, pointsPerUnit: merit.pointsPerUnit };
  if (scale === 'bands') {
    const bands = (merit.bands ?? []).toSorted((a, b) => a.from - b.from);
    return { ...common, bands, maxPoints: Math.max(0, ...bands.map(({ points }) => points)) };
  }
  const points = options.map((option) => option.points);
  const highest = Math.max(otherPoints, ...points);
  const addsUp = SOURCE_RULES[source].gives !== 'one value' && maxPoints > 0;
  return {
    ...common,
    options,
    otherPoints: otherPoints || undefined,
    maxPoints: addsUp ? Math.min(maxPoints, Math.max(highest, sumOfPoints(points))) : highest,
  };
}

/** What keeps a merit from being worked out, whatever the form. */
export function meritFault(merit: Merit): [setting: string, message: string] | undefined {
  const { title, source, scale, maxPoints, minimum = 0, options = [], bands = [] } = merit;
  const { gives } = SOURCE_RULES[source];
  if (source === 'answer' && !merit.fieldId)
    return ['fieldId', `Elige la pregunta que lee «${title}».`];
  if (gives !== 'either' && (gives === 'figure') === (scale === 'options'))
    return [
      'scale',
      gives === 'figure'
        ? `«${title}» cuenta una cantidad: puntúa por unidad o por tramos.`
        : `«${title}» solo puede puntuar por opciones.`,
    ];
  if (scale === 'per_unit' && source !== 'no_prior_award' && !merit.pointsPerUnit)
    return ['pointsPerUnit', `Indica los puntos por unidad de «${title}».`];
  if (
    scale === 'bands' &&
    (bands.length === 0 || new Set(bands.map(({ from }) => from)).size < bands.length)
  )
    return [
      'bands',
      `«${title}» necesita al menos un tramo, y que no empiecen dos en la misma cifra.`,
    ];
  if (
    scale === 'options' &&
    (options.length === 0 ||
      new Set(options.map(({ value }) => folded(value))).size < options.length)
  )
    return ['options', `«${title}» necesita al menos una opción, sin repetirlas.`];
  const isValue = (value: string): boolean =>
    source === 'ownership'
      ? OWNERSHIPS.some((one) => one === value)
      : source !== 'family' || /^[1-9]\d{0,8}$/.test(value);
  if (!options.every(({ value }) => isValue(value)))
    return ['options', `«${title}» tiene una opción que no existe.`];
  if (maxPoints === 0)
    return [
      scale === 'per_unit' ? 'maxPoints' : scale,
      `Indica cuántos puntos puede dar «${title}».`,
    ];
  return minimum > maxPoints
    ? ['minimum', `El mínimo de «${title}» supera su máximo, que es ${formatNumber(maxPoints)}.`]
    : undefined;
}

/** What a merit reads that this form lacks, to follow «… lee». */
function lackIn(
  form: FormDefinition,
  { source, fieldId, roleId, scale, options = [] }: Merit,
): string | undefined {
  if (roleId && !form.teamRoles.some(({ id }) => id === roleId)) return 'una función del equipo';
  if (source !== 'answer') return undefined;
  const field = fieldsOf(form).find(({ id }) => id === fieldId);
  if (!field) return 'una pregunta';
  const offered = rulesOf(field).fixedAnswers ?? field.options?.map(({ id }) => id) ?? [];
  return scale === 'options' && options.some(({ value }) => !offered.includes(value))
    ? `una opción de «${field.label}»`
    : undefined;
}

/** A merit whose question is gone would give every project zero, and nobody would notice. */
export async function requireMeritSources(
  tx: EntityManager,
  convocatoriaId: number,
  field: string,
): Promise<void> {
  for (const { id, name, rubric } of await tx.find(ProjectType, {
    where: { convocatoriaId },
    relations: { rubric: true },
  })) {
    if (!rubric?.definition.merits) continue;
    const { definition } = await currentForm(tx, id);
    for (const merit of rubric.definition.merits) {
      const lack = lackIn(definition, merit);
      if (lack)
        throw invalidFields({
          [field]: `El mérito «${merit.title}» lee ${lack} que el formulario de «${name}» no tiene.`,
        });
    }
  }
}
