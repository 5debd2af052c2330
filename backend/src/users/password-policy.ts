import { invalidFields } from '#platform/http/api-error';
import { folded } from '#platform/text/spanish';
import { hashPassword } from './passwords.js';

/** Words that this portal's users would try first, which an English list lacks. */
const LOCAL_WORDS = [
  'contrasena',
  'clave',
  'administrador',
  'coordinador',
  'profesor',
  'profesora',
  'innovacion',
  'redinnovacion',
  'canarias',
  'instituto',
  'hola',
];

let common: Promise<Set<string>> | undefined;

async function loadCommon(): Promise<Set<string>> {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  return new Set(dictionary['passwords-common']);
}

export async function isCommonPassword(password: string, username = ''): Promise<boolean> {
  const plain = folded(password);
  const stem = plain.replace(/[^a-z]+$/, '');
  const repeats = /^(.{1,3})\1+$/u.test(plain);
  return (
    repeats ||
    [...LOCAL_WORDS, username].includes(stem || plain) ||
    plain === username ||
    (await (common ??= loadCommon())).has(plain)
  );
}

/** Checks and hashes a password that a user chooses. Its length was checked with the request. */
export async function hashNewPassword(
  password: string,
  field: string,
  username?: string | null,
): Promise<string> {
  if (await isCommonPassword(password, username ?? undefined)) {
    throw invalidFields({
      [field]: 'Esa contraseña es demasiado fácil de adivinar. Prueba con una frase.',
    });
  }
  return hashPassword(password);
}
