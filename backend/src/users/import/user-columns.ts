import type { ColumnSpec } from '#platform/tables/column-mapping';
import {
  CENTER_WORDS,
  CODE_WORDS,
  FAMILY_WORDS,
  NAME_WORDS,
  words,
} from '#platform/tables/header-words';

export type UserField =
  'email' | 'firstName' | 'lastName' | 'roles' | 'center' | 'families' | 'status' | 'blocked';

const PERSON_WORDS = words('docente profesor profesora profesorado professor persona irakaslearen');
const ACCOUNT_WORDS = words('cuenta usuario usuari account user');

/** Besides the usual words, these are the headers of Google Workspace, Microsoft 365, Entra and Moodle. */
export const USER_COLUMNS: readonly ColumnSpec<UserField>[] = [
  {
    field: 'email',
    label: 'Correo electrónico',
    required: true,
    // Microsoft's sign-in name is an address too, and is often the only one that it exports.
    synonyms: words(`
      correo email mail correu posta_elektronikoa helbide_elektronikoa eposta adreca_electronica
      enderezo_electronico user_principal_name upn nombre_principal_de_usuario nombre_de_usuario username usuario`),
    qualifiers: [
      ...PERSON_WORDS,
      ...ACCOUNT_WORDS,
      ...words('electronico electronic e direccion enderezo adreca address helbidea'),
      ...words('corporativo corporatiu institucional educativo profesional trabajo work'),
    ],
    holds: /@/,
    max: 254,
  },
  {
    field: 'firstName',
    label: 'Nombre',
    required: true,
    synonyms: words('nombre nome nom izena first_name given_name forename'),
    qualifiers: [...PERSON_WORDS, 'pila', 'propio'],
    max: 100,
  },
  {
    field: 'lastName',
    label: 'Apellidos',
    required: true,
    synonyms: words(`
      apellidos apelidos cognoms abizenak last_name surname family_name
      apellido apelido cognom abizena`),
    qualifiers: [...PERSON_WORDS, 'primer', 'primeiro', '1'],
    halves: [
      ['primer apellido', 'segundo apellido'],
      ['primeiro apelido', 'segundo apelido'],
      ['primer cognom', 'segon cognom'],
      ['lehen abizena', 'bigarren abizena'],
      ['1 abizena', '2 abizena'],
      ...words('apellido apelido cognom abizena ape').map(
        (word) => [`${word} 1`, `${word} 2`] as const,
      ),
    ],
    max: 100,
  },
  {
    field: 'roles',
    label: 'Roles',
    required: false,
    synonyms: words('roles rol rols rola perfil role'),
    qualifiers: [...ACCOUNT_WORDS, 'portal', 'en'],
  },
  {
    field: 'center',
    label: 'Centro',
    required: false,
    synonyms: CENTER_WORDS,
    of: CODE_WORDS,
    qualifiers: [...NAME_WORDS, ...words('educativo educatiu docente destino trabajo')],
  },
  {
    field: 'families',
    label: 'Familias de especialidad',
    required: false,
    synonyms: [...FAMILY_WORDS, ...words('especialidad especialidade especialitat espezialitatea')],
    qualifiers: [...CODE_WORDS, ...words('profesional profesionales professional lanbide')],
    max: 2000,
  },
  {
    field: 'status',
    label: 'Estado o tipo de cuenta',
    required: false,
    synonyms: words(
      'estado estat egoera status enabled habilitada activo activa user_type tipo_de_usuario',
    ),
    qualifiers: ACCOUNT_WORDS,
    gathers: true,
  },
  {
    field: 'blocked',
    label: 'Cuenta bloqueada o eliminada',
    required: false,
    synonyms: words(`
      block_credential blocked suspended deleted soft_deletion_time_stamp deleted_date_time
      bloquear_credencial bloquear_credenciales bloqueado bloqueada suspendido suspendida eliminado
      eliminada marca_de_tiempo_de_eliminacion_temporal`),
    qualifiers: [...ACCOUNT_WORDS, 'sign in', 'inicio de sesion'],
    gathers: true,
  },
];
