import { Ids, ListOf } from '#platform/http/collection.decorators';
import { Cents, Flag, Integer } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';
import { type Ownership, OWNERSHIPS } from '#platform/text/ownership';
import type { Endorsed, TypeLimits } from '#platform/text/type-limits';

const OPTIONAL = { optional: true };
const MEMBERS = { max: LIMITS.teamMembers, optional: true };
const PARTNERS = { min: 0, max: LIMITS.partners, optional: true };
const AMOUNT = { min: 1, optional: true };

const isAmount = (value: unknown): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value > 0 && value <= LIMITS.cents;
const isOwnership = (value: unknown): boolean => OWNERSHIPS.some((one) => one === value);
const isPlace = (value: unknown): boolean => typeof value === 'string' && value.length <= 200;

/** A limit that is left out does not apply. */
export class TypeLimitsDto implements TypeLimits {
  @Integer('Mínimo de personas', { ...MEMBERS, min: 0 }) minMembers?: number;
  @Integer('Máximo de personas', MEMBERS) maxMembers?: number;
  /** In how many of the call's projects one person can be, as its owner or in its team. */
  @Integer('Proyectos por persona', { max: 1000, optional: true }) teamsPerPerson?: number;
  @Integer('Máximo de centros socios', PARTNERS) maxPartnerCenters?: number;
  @Integer('Máximo de empresas', PARTNERS) maxPartnerCompanies?: number;
  /** The lead centre, the partner centres and the companies together. */
  @Integer('Máximo de entidades', { max: LIMITS.partners + 1, optional: true })
  maxEntities?: number;
  /** In how many different territories the lead and the partner centres must lie. */
  @Integer('Mínimo de territorios', { min: 2, max: LIMITS.partners + 1, optional: true })
  minTerritories?: number;
  @Cents('Aumento por centro socio', AMOUNT) amountPerPartnerCenter?: number;
  @Cents('Techo del importe', AMOUNT) amountCeiling?: number;
  @Cents('Máximo por centro', AMOUNT) amountPerCenter?: number;
  /** In cents. A project chooses one instead of writing a budget. */
  @ListOf('Importes fijos', { type: 'integer' }, isAmount, { max: 20, optional: true })
  fixedAmounts?: number[];
  /** The type grants hours or recognition, and its projects have no budget. */
  @Flag('Sin dotación económica', OPTIONAL) noMoney?: boolean;
  @ListOf('Titularidad', { enum: [...OWNERSHIPS], enumName: 'Ownership' }, isOwnership, {
    max: OWNERSHIPS.length,
    optional: true,
  })
  ownerships?: Ownership[];
  /** Names of islands or provinces. */
  @ListOf('Territorios', { type: String }, isPlace, { max: 100, optional: true })
  territories?: string[];
  @Ids('Centros admitidos', { max: 2000, optional: true }) centerIds?: number[];
  /** With this, `ownerships`, `territories` and `centerIds` bind only the lead centre. */
  @Flag('Cualquier centro puede ser socio', OPTIONAL) anyPartnerCenter?: boolean;
}

export class EndorsedDto implements Endorsed {
  @Flag('Visto bueno del centro coordinador', OPTIONAL) leadCenter?: boolean;
  @Flag('Visto bueno de los centros socios', OPTIONAL) partnerCenters?: boolean;
  @Flag('Compromiso de las empresas', OPTIONAL) companies?: boolean;
  @Flag('Aceptación del equipo', OPTIONAL) team?: boolean;
}
