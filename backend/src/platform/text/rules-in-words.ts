import { OWNERSHIP_LABELS } from './ownership.js';
import { counted, countedWorkingDays, eitherOf, formatEuros, listed } from './spanish.js';
import { type Endorsed, type TypeLimits, USUAL_ENDORSEMENT_DAYS } from './type-limits.js';

// A project type's rules as sentences, for its bases, its editor and Gara alike. The browser runs this file too.

interface Ruled {
  maxAmount: number;
  minPartnerCenters?: number;
  minPartnerCompanies?: number;
  teamRoles?: readonly { title: string; min?: number; max?: number | null }[];
  limits?: TypeLimits;
  endorsements?: Endorsed;
  endorsementDays?: number;
}

export interface Vocabulary {
  /** «Isla» or «Provincia». */
  territory: string;
  centerName: (id: number) => string | undefined;
}

type Sentence = string | false | 0 | null | undefined;

const NAMED_CENTERS_AT_MOST = 12;

const said = (...sentences: Sentence[]): string[] =>
  sentences.flatMap((sentence) => sentence || []);

/** «entre 2 y 5 personas», «al menos 1 empresa» or «como mucho 3 centros socios». */
function range(
  min: number | undefined,
  max: number | null | undefined,
  one: string,
  many: string,
): Sentence {
  if (max === undefined || max === null) return min && `al menos ${counted(min, one, many)}`;
  if (!min) return `como mucho ${counted(max, one, many)}`;
  return min === max ? counted(max, one, many) : `entre ${min} y ${max} ${many}`;
}

export function centerRules(
  { limits = {} }: Ruled,
  { territory, centerName }: Vocabulary,
): string[] {
  const { ownerships, territories, centerIds, anyPartnerCenter } = limits;
  const who = anyPartnerCenter ? 'Solo pueden coordinar' : 'Solo pueden participar';
  return said(
    ownerships &&
      `${who} centros ${eitherOf(ownerships.map((one) => `${OWNERSHIP_LABELS[one].toLowerCase()}s`))}.`,
    territories &&
      `${who} centros de ${territories.length === 1 ? 'esta' : 'estas'} ${territory.toLowerCase()}${territories.length === 1 ? '' : 's'}: ${listed(territories)}.`,
    centerIds &&
      (centerIds.length > NAMED_CENTERS_AT_MOST
        ? `${who} los ${centerIds.length} centros que ha elegido la convocatoria.`
        : `${who} estos centros: ${listed(centerIds.flatMap((id) => centerName(id) ?? []))}.`),
  );
}

export function teamRules({ limits = {}, teamRoles = [] }: Ruled): string[] {
  const size = range(limits.minMembers, limits.maxMembers, 'persona', 'personas');
  return said(
    size && `El equipo debe tener ${size}.`,
    ...teamRoles.map(({ title, min, max }) => {
      const holders = range(min, max, 'persona', 'personas');
      return holders && `Debe haber ${holders} con la función «${title}».`;
    }),
    limits.teamsPerPerson &&
      `Cada persona puede estar en ${counted(limits.teamsPerPerson, 'proyecto', 'proyectos')} de la convocatoria como mucho, sea como responsable o en el equipo.`,
  );
}

export function partnerRules(form: Ruled, { territory }: Vocabulary): string[] {
  const { maxPartnerCenters, maxPartnerCompanies, maxEntities, minTerritories } = form.limits ?? {};
  const centers = range(
    form.minPartnerCenters,
    maxPartnerCenters,
    'centro socio',
    'centros socios',
  );
  const companies = range(form.minPartnerCompanies, maxPartnerCompanies, 'empresa', 'empresas');
  const wanted = said(maxPartnerCenters !== 0 && centers, maxPartnerCompanies !== 0 && companies);
  return said(
    wanted.length > 0 && `El proyecto debe tener ${listed(wanted)}.`,
    maxPartnerCenters === 0 && 'No admite centros socios.',
    maxPartnerCompanies === 0 && 'No admite empresas.',
    maxEntities &&
      `Entre el centro coordinador y los socios, como mucho ${counted(maxEntities, 'entidad', 'entidades')}.`,
    minTerritories &&
      `Sus centros deben ser de al menos ${minTerritories} ${territory.toLowerCase()}s distintas.`,
  );
}

export function amountRules({ maxAmount, limits = {} }: Ruled): string[] {
  const { noMoney, fixedAmounts, amountPerPartnerCenter, amountCeiling, amountPerCenter } = limits;
  if (noMoney) return ['No tiene dotación económica.'];
  if (fixedAmounts)
    return [
      `Se pide un importe fijo, sin presupuesto: ${eitherOf(fixedAmounts.map(formatEuros))}.`,
    ];
  const growth = amountPerPartnerCenter
    ? `, y ${formatEuros(amountPerPartnerCenter)} más por cada centro socio`
    : '';
  const ceiling = amountCeiling ? `, sin pasar de ${formatEuros(amountCeiling)}` : '';
  return said(
    `Se puede pedir hasta ${formatEuros(maxAmount)} por proyecto${growth}${ceiling}.`,
    amountPerCenter && `Ningún centro puede gastar más de ${formatEuros(amountPerCenter)}.`,
  );
}

export function endorsementRules({
  endorsements = {},
  endorsementDays = USUAL_ENDORSEMENT_DAYS,
}: Ruled): string[] {
  const needed = said(
    endorsements.leadCenter && 'el visto bueno del centro coordinador',
    endorsements.partnerCenters && 'el visto bueno de cada centro socio',
    endorsements.companies && 'el compromiso de cada empresa',
    endorsements.team && 'la aceptación de cada persona del equipo',
  );
  if (needed.length === 0) return [];
  return [
    `Al presentar el proyecto, el portal pide ${listed(needed)}. Pueden responder hasta ${countedWorkingDays(endorsementDays)} después del cierre.`,
  ];
}

/** All but the rules of its amount. */
export function participationRules(form: Ruled, vocabulary: Vocabulary): string[] {
  return [
    ...centerRules(form, vocabulary),
    ...teamRules(form),
    ...partnerRules(form, vocabulary),
    ...endorsementRules(form),
  ];
}
