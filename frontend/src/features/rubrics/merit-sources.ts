import {
  type FormFieldDto,
  type MeritDto,
  MeritScale,
  MeritSource,
} from '#api/generated/api.schemas';

export interface Choice {
  value: string;
  label: string;
}

export function sourceLabels(territory: string): Record<MeritSource, string> {
  return {
    partner_centers: 'Número de centros socios',
    companies: 'Número de empresas',
    members: 'Número de personas del equipo',
    families: 'Número de familias profesionales',
    territories: `Número de ${territory.toLowerCase()}s de sus centros`,
    territory: `${territory} del centro coordinador`,
    ownership: 'Titularidad del centro coordinador',
    family: 'Familia profesional',
    no_prior_award: 'Centro sin ayudas en convocatorias anteriores',
    answer: 'Respuesta a una pregunta',
  };
}

export const SCALE_LABELS: Record<MeritScale, string> = {
  per_unit: 'Puntos por unidad',
  bands: 'Por tramos',
  options: 'Por opción',
};

const YES_OR_NO: Choice[] = [
  { value: 'true', label: 'Sí' },
  { value: 'false', label: 'No' },
];

/** The answers among which a question is answered. It has none if it is written or counted. */
export function choicesOf(field: FormFieldDto | undefined): Choice[] {
  return field?.type === 'yes_no'
    ? YES_OR_NO
    : (field?.options?.map(({ id, label }) => ({ value: id, label })) ?? []);
}

export function scalesOf(source: MeritSource, field: FormFieldDto | undefined): MeritScale[] {
  if (source === 'territory' || source === 'ownership' || source === 'family') return ['options'];
  if (choicesOf(field).length === 0) return ['per_unit', 'bands'];
  return field?.type === 'multi_choice' ? ['options', 'per_unit', 'bands'] : ['options'];
}

/** Works out the most that a merit gives as one types. The figure that is stored is the server's. */
export function topOf({
  scale,
  maxPoints,
  bands = [],
  options = [],
  otherPoints = 0,
}: MeritDto): number {
  if (scale === 'per_unit') return maxPoints;
  if (scale === 'bands') return Math.max(0, ...bands.map(({ points }) => points));
  const highest = Math.max(otherPoints, ...options.map(({ points }) => points));
  const sum = options.reduce((total, { points }) => total + points, 0);
  return maxPoints > 0 ? Math.min(maxPoints, Math.max(highest, sum)) : highest;
}
