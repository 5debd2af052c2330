import {
  EducationalCenter,
  liesIn,
  territoriesOf,
} from '#model/master-records/educational-center.entity';
import { partnerCenterIdsOf, type ProjectContent } from '#model/proyectos/content';
import { type Fault, OWN_LABELS, type Problem } from '#model/proyectos/targets';
import type { TerritoryWord } from '#model/settings/settings';
import { OWNERSHIP_LABELS } from '#platform/text/ownership';
import { readsTheSame } from '#platform/text/same-text';
import { eitherOf } from '#platform/text/spanish';
import type { TypeLimits } from '#platform/text/type-limits';

/** Why this centre cannot take part, to follow «El centro…». It is false if it can. */
function obstacleOf(
  center: EducationalCenter,
  { ownerships, territories, centerIds }: TypeLimits,
): string | false {
  if (centerIds && !centerIds.includes(center.id))
    return 'no está entre los centros que admite la modalidad.';
  if (territories && !territories.some((territory) => liesIn(center, territory)))
    return `no consta que esté en ${eitherOf(territories)}, como pide la modalidad.`;
  if (!ownerships || ownerships.some((one) => one === center.ownership)) return false;
  const admitted = eitherOf(ownerships.map((one) => `${OWNERSHIP_LABELS[one].toLowerCase()}s`));
  return center.ownership
    ? `es ${OWNERSHIP_LABELS[center.ownership].toLowerCase()}, y la modalidad es para centros ${admitted}.`
    : `no tiene indicada su titularidad, y la modalidad es para centros ${admitted}. Pide a la administración que la complete.`;
}

type Centers = Pick<ProjectContent, 'centerId' | 'partners'>;

/** A centre that `inForce` already has in the same place is not looked at again. */
export function centerProblems(
  limits: TypeLimits,
  content: Centers,
  centers: readonly EducationalCenter[],
  territory: TerritoryWord,
  inForce?: Centers,
): Problem[] {
  // It names no centre, since Gara's provider may be told a project's problems.
  const fault = (id: number | null, who: string): string | false => {
    const center = centers.find((one) => one.id === id);
    const obstacle = center && obstacleOf(center, limits);
    return obstacle ? `${who} ${obstacle}` : false;
  };
  const held = inForce ? partnerCenterIdsOf(inForce) : [];
  const ofLead =
    content.centerId !== inForce?.centerId && fault(content.centerId, 'El centro coordinador');
  const ofPartners = content.partners
    .filter(({ kind }) => kind === 'center')
    .flatMap(({ id: entryId, centerId }, index): Fault[] => {
      const isBound = !limits.anyPartnerCenter && !held.includes(centerId ?? 0);
      const message = isBound && fault(centerId, `El centro socio ${index + 1}`);
      return message
        ? [{ message, exceeds: true, place: { entryId, inputs: ['centerId'], message } }]
        : [];
    });

  const { minTerritories = 0 } = limits;
  const isSame =
    content.centerId === inForce?.centerId && readsTheSame(held, partnerCenterIdsOf(content));
  if (!isSame && territoriesOf(centers).length < minTerritories)
    ofPartners.push({
      message: `La modalidad pide centros de al menos ${minTerritories} ${territory.toLowerCase()}s distintas, contando el coordinador.`,
    });

  return [
    ...(ofLead ? [{ target: 'center' as const, label: OWN_LABELS.center, message: ofLead }] : []),
    ...ofPartners.map((one) => ({
      target: 'partners' as const,
      label: OWN_LABELS.partners,
      ...one,
    })),
  ];
}
