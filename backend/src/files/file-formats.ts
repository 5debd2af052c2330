import { fileTypeFromBuffer } from 'file-type';
import { ApiError } from '../platform/http/api-error.js';

interface Format {
  mediaType: string;
  /** What file-type may call the first bytes. From those alone an office document can look like its container. */
  detectedAs: readonly string[];
  inline?: true;
}

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const OPEN_DOCUMENT = 'application/vnd.oasis.opendocument';
const ZIP_CONTAINERS = ['zip', 'docx', 'xlsx', 'pptx', 'odt', 'ods', 'odp'];

const FORMATS = new Map<string, Format>(
  Object.entries({
    pdf: { mediaType: 'application/pdf', detectedAs: ['pdf', 'ai'], inline: true },
    png: { mediaType: 'image/png', detectedAs: ['png', 'apng'], inline: true },
    jpg: { mediaType: 'image/jpeg', detectedAs: ['jpg'], inline: true },
    jpeg: { mediaType: 'image/jpeg', detectedAs: ['jpg'], inline: true },
    webp: { mediaType: 'image/webp', detectedAs: ['webp'], inline: true },
    docx: { mediaType: `${OFFICE}.wordprocessingml.document`, detectedAs: ['docx', 'zip'] },
    xlsx: { mediaType: `${OFFICE}.spreadsheetml.sheet`, detectedAs: ['xlsx', 'zip'] },
    pptx: { mediaType: `${OFFICE}.presentationml.presentation`, detectedAs: ['pptx', 'zip'] },
    odt: { mediaType: `${OPEN_DOCUMENT}.text`, detectedAs: ['odt'] },
    ods: { mediaType: `${OPEN_DOCUMENT}.spreadsheet`, detectedAs: ['ods'] },
    odp: { mediaType: `${OPEN_DOCUMENT}.presentation`, detectedAs: ['odp'] },
    doc: { mediaType: 'application/msword', detectedAs: ['cfb'] },
    xls: { mediaType: 'application/vnd.ms-excel', detectedAs: ['cfb'] },
    ppt: { mediaType: 'application/vnd.ms-powerpoint', detectedAs: ['cfb'] },
    zip: { mediaType: 'application/zip', detectedAs: ZIP_CONTAINERS },
  } satisfies Record<string, Format>),
);

/** The media type of a file whose first bytes match its extension. */
export async function mediaTypeOf(name: string, head: Uint8Array): Promise<string> {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const format = FORMATS.get(extension);
  if (!format) {
    throw unsupported('Solo se admiten archivos PDF, documentos de ofimática, imágenes y ZIP.');
  }
  if (head.length === 0) throw unsupported(`El archivo «${name}» está vacío.`);
  const detected = await fileTypeFromBuffer(head).catch(() => undefined);
  const kind = detected?.ext ?? (Buffer.from(head).toString('hex', 0, 4) === '504b0304' && 'zip');
  if (!kind || !format.detectedAs.includes(kind)) {
    throw unsupported(
      `El contenido de «${name}» no es el de un archivo ${extension.toUpperCase()}.`,
    );
  }
  return format.mediaType;
}

/** Only PDFs and raster images open in the browser; the rest are downloaded. */
export function opensInline(mediaType: string): boolean {
  return [...FORMATS.values()].some((format) => format.mediaType === mediaType && format.inline);
}

function unsupported(message: string): ApiError {
  return new ApiError(415, 'unsupported_file', message, { file: message });
}
