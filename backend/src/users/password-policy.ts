import { folded } from '#platform/text/spanish';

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
