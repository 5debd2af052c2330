import { isEmail } from 'class-validator';
import { byPrecedence, ROLES, type Role } from '#platform/access/roles';
import { LeftOut, RowFault } from '#platform/imports/read-rows';
import { NO_WORDS, plainCode } from '#platform/imports/typed-values';
import { looseKey, type MappedRow } from '#platform/tables/column-mapping';
import { folded } from '#platform/text/spanish';
import { plainEmail } from '#platform/text/tidy';
import type { UserField } from './user-columns.js';

const NOT_IN_USE = new RegExp(
  `\\b(suspend|archiv|inactiv|desactivad|deshabilitad|disabled|bloquead|blocked|deleted|eliminad|baja)|(^| )(${NO_WORDS})(?! registrad)( |$)`,
);
const ONLY_NO = new RegExp(`^((${NO_WORDS}) ?)*$`);
/** What other systems call a teacher. It says nothing of their role here. */
const TEACHER = /^(profesor|profesora|professor|docente|teacher|editingteacher)$/;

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

type Values = MappedRow<UserField>['values'];

export async function personReader(
  centers: AsyncIterable<Listed> | Iterable<Listed>,
  families: Iterable<Listed>,
): Promise<(values: Values) => PersonRow | RowFault | LeftOut> {
  const findCenter = await finder(centers, 'el centro');
  const findFamily = await finder(families, 'la familia');
  return ({ firstName, lastName, ...values }) => {
    const outsider = outsiderIn(values);
    if (outsider) return new LeftOut(`La cuenta ${values.email} ${outsider}.`);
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

/** A directory's export also lists its guests, and the accounts of those who have left. */
function outsiderIn({ email = '', status = '', blocked = '' }: Values): string | undefined {
  // Entra marks a guest's sign-in name, which is not a mailbox, with «#EXT#».
  if (/\b(guest|invitad[oa])\b/.test(folded(status)) || /#ext#/i.test(email))
    return 'es de alguien ajeno a la organización';
  if (NOT_IN_USE.test(folded(status)) || !ONLY_NO.test(folded(blocked)))
    return 'está suspendida, bloqueada o eliminada';
  return undefined;
}

/** «Evaluadora y presentadora» will do. */
function readRoles(typed: string): Role[] | RowFault {
  const roles: Role[] = [];
  for (const word of typed.split(/[\s,;|/+]+/).filter((part) => !/^[ye]?$|^a$/i.test(part))) {
    if (TEACHER.test(looseKey(word))) continue;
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

/** Finds a record by its code, or by its name if no other has it. */
async function finder(
  records: AsyncIterable<Listed> | Iterable<Listed>,
  noun: string,
): Promise<Finder> {
  const byCode = new Map<string, Listed>();
  const byName = new Map<string, Listed | 'several'>();
  for await (const { id, code, name, isActive } of records) {
    const record = { id, code, name, isActive };
    byCode.set(code, record);
    const key = looseKey(name);
    byName.set(key, byName.has(key) ? 'several' : record);
  }
  return (typed) => {
    const record = byCode.get(plainCode(typed)) ?? byName.get(looseKey(typed));
    if (record === 'several')
      return new RowFault(`El nombre «${typed}» se repite en el portal: escribe su código.`);
    return record ?? new RowFault(`No existe ${noun} «${typed}».`);
  };
}
