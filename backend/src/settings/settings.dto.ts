import { Transform } from 'class-transformer';
import { isFQDN } from 'class-validator';
import { IANAZone } from 'luxon';
import { TERRITORY_WORDS, type TerritoryWord } from '#model/settings/settings';
import type { Role } from '#platform/access/roles';
import { ListOf, RoleList } from '#platform/http/collection.decorators';
import { Email, Flag, Input, Integer, OneOf, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { plainEmail } from '#platform/text/tidy';

export class PortalDto {
  title!: string;
  /** The IANA zone in which days begin and end. */
  zone!: string;
  /** Its word for the territory of a centre. */
  @Enum('TerritoryWord', TERRITORY_WORDS) territory!: TerritoryWord;
  /** The portal's time, which the sample portal can move. */
  now!: Date;
  /** Whether it runs on sample data. */
  demo!: boolean;
  /** It changes with the logo. Null for the portal's own. */
  logoId!: number | null;
  /** Where to report an accessibility barrier. */
  contactEmail!: string;
  sendsMail!: boolean;
  /** Whether it offers single sign-on. */
  sso!: boolean;
  /** An address of one of these can register with no code. Empty if the portal sends no mail. */
  registrationDomains!: string[];
  /** The largest file that it takes. */
  attachmentBytes!: number;
  /** The notice of a recent general extension of terms. */
  announcement!: string | null;
}

export class MaintenanceDto {
  @Flag('Mantenimiento')
  enabled!: boolean;

  @Text('Mensaje', { max: 1000, optional: true, blank: true })
  message?: string;
}

export class MaintenanceStateDto extends MaintenanceDto {
  /** To send as `seen` with a change. */
  stamp!: string;
}

const isZone = (value: unknown): boolean =>
  typeof value === 'string' &&
  /^([A-Z][A-Za-z_-]+\/){1,2}[A-Z][A-Za-z_-]+$|^UTC$/.test(value) &&
  IANAZone.isValidZone(value);

const plainDomain = (typed: unknown): unknown =>
  typeof typed === 'string' ? plainEmail(typed).replace(/^@/, '') : typed;

export class SettingsChangesDto {
  @Text('Título del portal', { max: 80, optional: true })
  title?: string;

  @Input('Zona horaria', { optional: true }, { type: String }, (value) =>
    isZone(value) ? undefined : 'debe ser una zona como Atlantic/Canary',
  )
  zone?: string;

  @OneOf('Nombre del territorio', TERRITORY_WORDS, { optional: true, enumName: 'TerritoryWord' })
  territory?: TerritoryWord;

  @Email('Correo de contacto', { optional: true, blank: true })
  contactEmail?: string;

  /** Whoever holds one of these must use a second factor. */
  @RoleList({ optional: true })
  totpRoles?: Role[];

  /** An address of exactly one of these can register as presentador with no code, as in «educa.example.org». */
  @Transform(({ value }: { value: unknown }) =>
    Array.isArray(value) ? value.map(plainDomain) : value,
  )
  @ListOf('Dominios', { type: String }, (domain) => isFQDN(domain), { max: 50, optional: true })
  registrationDomains?: string[];

  /** How many requests each API token may make in a minute. */
  @Integer('Peticiones por minuto', { min: 10, max: 1_000_000, optional: true })
  tokenRequestsPerMinute?: number;
}

export class SettingsDto {
  title!: string;
  zone!: string;
  @Enum('TerritoryWord', TERRITORY_WORDS) territory!: TerritoryWord;
  contactEmail!: string;
  @RoleList()
  totpRoles!: Role[];
  registrationDomains!: string[];
  tokenRequestsPerMinute!: number;
  /** To send as `seen` with a change. */
  stamp!: string;
}
