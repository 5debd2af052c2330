// The browser runs this file too, so it imports nothing.

export interface FileFormat {
  /** The first is the usual one. */
  extensions: [string, ...string[]];
  mediaType: string;
  /** People and programs mix up the extensions of one family, so any of them will do for a file. */
  family: 'pdf' | 'picture' | 'office' | 'archive' | 'signature';
  /** A browser shows it. Never for a format that can hold a script that would run as the portal's. */
  inline?: true;
  /** Its metadata can be removed, so a blind reader gets a copy. */
  anonymous?: true;
}

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const OPEN_DOCUMENT = 'application/vnd.oasis.opendocument';

function format(
  family: FileFormat['family'],
  extensions: string,
  mediaType: string,
  traits: Pick<FileFormat, 'inline' | 'anonymous'> = {},
): FileFormat {
  return {
    family,
    extensions: extensions.split(' ') as FileFormat['extensions'],
    mediaType,
    ...traits,
  };
}

const ANONYMOUS = { anonymous: true } as const;
const SHOWN = { ...ANONYMOUS, inline: true } as const;

const FORMATS: readonly FileFormat[] = [
  format('pdf', 'pdf', 'application/pdf', SHOWN),
  format('office', 'docx', `${OFFICE}.wordprocessingml.document`, ANONYMOUS),
  format('office', 'xlsx', `${OFFICE}.spreadsheetml.sheet`, ANONYMOUS),
  format('office', 'pptx', `${OFFICE}.presentationml.presentation`, ANONYMOUS),
  format('office', 'ppsx', `${OFFICE}.presentationml.slideshow`, ANONYMOUS),
  format('office', 'odt', `${OPEN_DOCUMENT}.text`, ANONYMOUS),
  format('office', 'ods', `${OPEN_DOCUMENT}.spreadsheet`, ANONYMOUS),
  format('office', 'odp', `${OPEN_DOCUMENT}.presentation`, ANONYMOUS),
  format('office', 'odg', `${OPEN_DOCUMENT}.graphics`, ANONYMOUS),
  format('office', 'doc', 'application/msword'),
  format('office', 'xls', 'application/vnd.ms-excel'),
  format('office', 'ppt pps', 'application/vnd.ms-powerpoint'),
  format('office', 'rtf', 'application/rtf'),
  format('picture', 'jpg jpeg jfif jpe', 'image/jpeg', SHOWN),
  format('picture', 'png', 'image/png', SHOWN),
  format('picture', 'webp', 'image/webp', SHOWN),
  format('picture', 'gif', 'image/gif', SHOWN),
  format('picture', 'avif', 'image/avif', SHOWN),
  format('picture', 'tif tiff', 'image/tiff', ANONYMOUS),
  format('picture', 'heic heif', 'image/heic'),
  format('picture', 'bmp', 'image/bmp'),
  format('archive', 'zip', 'application/zip', ANONYMOUS),
  format('signature', 'xsig', 'application/xml'),
  format('signature', 'csig p7s', 'application/pkcs7-signature'),
  format('signature', 'p7m', 'application/pkcs7-mime'),
  format('signature', 'asice', 'application/vnd.etsi.asic-e+zip'),
  format('signature', 'asics', 'application/vnd.etsi.asic-s+zip'),
];

/** Every accepted extension, with its dot. */
export const EXTENSIONS = FORMATS.flatMap(({ extensions }) => extensions.map((one) => `.${one}`));

export function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}

export function formatWith(extension: string): FileFormat | undefined {
  return FORMATS.find(({ extensions }) => extensions.includes(extension));
}

/** Only PDFs and raster images open in the browser; the rest are downloaded. */
export function opensInline(mediaType: string): boolean {
  return FORMATS.some((known) => known.mediaType === mediaType && known.inline);
}
