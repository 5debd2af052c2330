import { type MeritDto, MeritScale, MeritSource } from '#api/generated/api.schemas';
import { counted, formatNumber } from '#lib/numbers';

const points = (count: number): string => counted(count, 'punto', 'puntos');

const UNITS: Partial<Record<MeritSource, string>> = {
  partner_centers: 'centro socio',
  companies: 'empresa',
  members: 'persona',
  families: 'familia profesional',
  territories: 'territorio',
};

/** How a merit gives its points, as in «2 puntos por centro socio, hasta 6». */
export function meritScaleOf(merit: MeritDto): string {
  const {
    source,
    scale,
    maxPoints,
    pointsPerUnit = 0,
    options = [],
    otherPoints,
    bands = [],
    minimum,
  } = merit;
  const ways: Record<MeritScale, string> = {
    per_unit: `${points(pointsPerUnit)} por ${UNITS[source] ?? 'unidad'}, hasta ${formatNumber(maxPoints)}`,
    bands: bands
      .map((band) => `Desde ${formatNumber(band.from)}: ${points(band.points)}`)
      .join(' · '),
    options: [
      ...options.map((option) => `${option.label}: ${points(option.points)}`),
      otherPoints && `En otro caso: ${points(otherPoints)}`,
      options.every((option) => option.points < maxPoints) &&
        !otherPoints &&
        `Hasta ${formatNumber(maxPoints)} en total`,
    ]
      .filter(Boolean)
      .join(' · '),
  };
  const way =
    source === 'no_prior_award'
      ? `${points(maxPoints)} si el centro no ha tenido ayuda antes`
      : ways[scale];
  return minimum ? `${way} · mínimo ${formatNumber(minimum)}` : way;
}
