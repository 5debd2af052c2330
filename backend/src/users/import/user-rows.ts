import { isEmail } from 'class-validator';
import { byPrecedence, ROLES, type Role } from '../../platform/access/roles.js';
import { RowFault } from '../../platform/imports/read-rows.js';
import { plainCode } from '../../platform/imports/typed-values.js';
import { looseKey, type ColumnSpec, type MappedRow } from '../../platform/tables/column-mapping.js';
import { plainEmail } from '../../platform/text/tidy.js';

export type UserField = 'email' | 'firstName' | 'lastName' | 'roles' | 'center' | 'families';

export const USER_COLUMNS: readonly ColumnSpec<UserField>[] = [
  {
    field: 'email',
    label: 'Correo electrónico',
    required: true,
    synonyms: ['correo electronico', 'correo', 'email', 'mail', 'direccion de correo'],
    max: 254,
  },
  {
    field: 'firstName',
    label: 'Nombre',
    required: true,
    synonyms: ['nombre', 'first name'],
    max: 100,
  },
  {
    field: 'lastName',
    label: 'Apellidos',
    required: true,
    synonyms: ['apellidos', 'apellido', 'primer apellido', 'last name'],
    halves: [
      ['primer apellido', 'segundo apellido'],
      ['apellido 1', 'apellido 2'],
    ],
    max: 100,
  },
  { field: 'roles', label: 'Roles', required: false, synonyms: ['roles', 'rol', 'perfil', 'role'] },
  {
    field: 'center',
    label: 'Centro',
    required: false,
    synonyms: ['codigo centro', 'codigo del centro', 'codigo de centro', 'cod centro', 'centro'],
  },
  {
    field: 'families',
    label: 'Familias de especialidad',
    required: false,
    synonyms: [
      'familias de especialidad',
      'familias',
      'familia profesional',
      'familia',
      'especialidad',
    ],
    max: 2000,
  },
];

export interface Listed {
  id: number;
  code: string;
  name: string;
  isActive: boolean;
}

export interface PersonRow {
  email: string;
  firstName: string;
  lastName: string;
  roles: Role[];
  center?: Listed;
  families: Listed[];
}

type Finder = (typed: string) => Listed | RowFault;

export function personReader(
  centers: readonly Listed[],
  families: readonly Listed[],
): (values: MappedRow<UserField>['values']) => PersonRow | RowFault {
  const findCenter = finder(centers, 'el centro');
  const findFamily = finder(families, 'la familia');
  return ({ firstName, lastName, ...values }) => {
    const email = plainEmail((values.email ?? '').replace(/^mailto:|^[^<]*<([^<]*)>$/i, '$1'));
    if (!email) return new RowFault('Falta el correo electrónico.');
    if (!isEmail(email))
      return new RowFault(`«${values.email}» no es una dirección de correo válida.`);
    if (!firstName) return new RowFault(`Falta el nombre de ${email}.`);
    if (!lastName) return new RowFault(`Faltan los apellidos de ${email}.`);
    const roles = readRoles(values.roles ?? '');
    if (roles instanceof RowFault) return roles;
    const center = values.center ? findCenter(values.center) : undefined;
    if (center instanceof RowFault) return center;
    const expertise = readList(values.families ?? '', findFamily);
    if (expertise instanceof RowFault) return expertise;
    return { email, firstName, lastName, roles, center, families: expertise };
  };
}

/** «Evaluadora y presentadora» will do. */
function readRoles(typed: string): Role[] | RowFault {
  const roles: Role[] = [];
  for (const word of typed.split(/[\s,;|/+]+/).filter((part) => !/^[ye]?$|^a$/i.test(part))) {
    const role = ROLES.find((candidate) => [candidate, `${candidate}a`].includes(looseKey(word)));
    if (!role) return new RowFault(`«${word}» no es un rol. Los roles son: ${ROLES.join(', ')}.`);
    roles.push(role);
  }
  return byPrecedence(roles);
}

/** A name may have commas of its own, so each part is tried whole first. */
function readList(typed: string, find: Finder): Listed[] | RowFault {
  const partsOf = (text: string, separator: RegExp): string[] =>
    text
      .split(separator)
      .map((part) => part.trim())
      .filter(Boolean);
  const records = partsOf(typed, /[;|]/).flatMap((part) => {
    const whole = find(part);
    return whole instanceof RowFault ? partsOf(part, /[,/]/).map(find) : whole;
  });
  return records.find((record) => record instanceof RowFault) ?? [...new Set(records as Listed[])];
}

/** By code, or by name if only one has it. */
function finder(records: readonly Listed[], noun: string): Finder {
  const byCode = new Map(records.map((record) => [record.code, record]));
  const byName = new Map<string, Listed | 'several'>();
  for (const record of records) {
    const key = looseKey(record.name);
    byName.set(key, byName.has(key) ? 'several' : record);
  }
  return (typed) => {
    const record = byCode.get(plainCode(typed)) ?? byName.get(looseKey(typed));
    if (record === 'several')
      return new RowFault(`El nombre «${typed}» se repite en el portal: escribe su código.`);
    return record ?? new RowFault(`No existe ${noun} «${typed}».`);
  };
}
