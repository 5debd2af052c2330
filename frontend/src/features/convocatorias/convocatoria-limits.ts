import type { ConvocatoriaDto } from '#api/generated/api.schemas';
import { counted } from '#lib/numbers';

/** Words the limits, if there are any: «1 proyecto por persona y 8 proyectos por centro». */
export function limitsOf({
  maxPerPresentador,
  maxPerCenter,
}: Pick<ConvocatoriaDto, 'maxPerPresentador' | 'maxPerCenter'>): string {
  return [
    maxPerPresentador && `${counted(maxPerPresentador, 'proyecto', 'proyectos')} por persona`,
    maxPerCenter && `${counted(maxPerCenter, 'proyecto', 'proyectos')} por centro`,
  ]
    .filter(Boolean)
    .join(' y ');
}
