import { ApiError } from '#platform/http/api-error';
import { listed } from '#platform/text/spanish';
import { contentKind } from './file-content.js';
import { extensionOf, EXTENSIONS, type FileFormat, formatWith } from './file-formats.js';

/** A container does not say which program's it is, so its extension decides among these. */
const IN_CONTAINER: Record<string, Record<string, string>> = {
  zip: {
    ...itself('docx xlsx pptx ppsx odt ods odp odg asice asics'),
    ...{ doc: 'docx', xls: 'xlsx', ppt: 'pptx', pps: 'ppsx' },
  },
  cfb: { ...itself('doc xls ppt pps'), docx: 'doc', xlsx: 'xls', pptx: 'ppt', ppsx: 'pps' },
  cms: { ...itself('csig p7s p7m'), xsig: 'csig' },
};

function itself(extensions: string): Record<string, string> {
  return Object.fromEntries(extensions.split(' ').map((extension) => [extension, extension]));
}

/** Office keeps a document that has a password in the old container, under this name. */
const ENCRYPTED = Buffer.from('EncryptedPackage', 'utf16le');

/** What an upload really is, and a name with which it opens: a PNG called «foto.jpg» is «foto.png». */
export async function identifyFile(
  name: string,
  head: Buffer,
): Promise<{ name: string; mediaType: string }> {
  const extension = extensionOf(name);
  const claimed = formatWith(extension);
  if (!claimed) throw unsupported(`Solo se admiten archivos ${listed(EXTENSIONS)}.`);
  if (head.length === 0) throw unsupported(`El archivo «${name}» está vacío.`);

  const kind = (await contentKind(head)) ?? '';
  if (kind === 'cfb' && head.includes(ENCRYPTED))
    throw unsupported(`«${name}» tiene contraseña: guárdalo sin ella.`);
  const real = realFormat(kind, extension, head);
  if (real?.family !== claimed.family) {
    const hint = real
      ? `Parece un archivo .${real.extensions[0]}: ponle esa extensión.`
      : `Solo se admiten archivos ${listed(EXTENSIONS)}.`;
    throw unsupported(
      `El contenido de «${name}» no es el de un archivo ${extension.toUpperCase()}. ${hint}`,
    );
  }
  const stem = name.slice(0, -extension.length);
  return { name: real === claimed ? name : stem + real.extensions[0], mediaType: real.mediaType };
}

function realFormat(kind: string, extension: string, head: Buffer): FileFormat | undefined {
  const known = formatWith(IN_CONTAINER[kind]?.[extension] ?? kind);
  // An office document is a ZIP too, and may be sent as one.
  return known && extension === 'zip' && head.toString('latin1', 0, 2) === 'PK'
    ? formatWith('zip')
    : known;
}

function unsupported(message: string): ApiError {
  return new ApiError(415, 'unsupported_file', message, { file: message });
}
