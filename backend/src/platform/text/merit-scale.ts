// The browser runs this file too, so that a merit reads the same in the portal as on the public page.
import { counted, formatNumber } from './spanish.js';

interface Scaled {
  source: string;
  scale: 'per_unit' | 'bands' | 'options';
  maxPoints: number;
  minimum?: number;
  pointsPerUnit?: number;
  options?: { label: string; points: number }[];
  otherPoints?: number;
  bands?: { from: number; points: number }[];
}

const points = (count: number): string => counted(count, 'punto', 'puntos');

const UNITS: Partial<Record<string, string>> = {
  partner_centers: 'centro socio',
  companies: 'empresa',
  members: 'persona',
  families: 'familia profesional',
  territories: 'territorio',
};

/** How a merit gives its points, as in «2 puntos por centro socio, hasta 6». */
export function meritScaleOf(merit: Scaled): string {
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
  const ways: Record<Scaled['scale'], string> = {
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
