// Office Open XML and OpenDocument files are archives of XML parts and pictures.
import { posix } from 'node:path';
import type { ArchiveEntry } from '#platform/zip/archive';

/** They describe the file or its author's computer, and the document opens without them. */
const DESCRIPTIVE_PART = new RegExp(
  [
    '^docProps/',
    '^docMetadata/',
    '^customXml/',
    '^_xmlsignatures/',
    '^word/people\\.xml$',
    '/printerSettings/',
    '^xl/revisions/',
    '^ppt/(changesInfos/|revisionInfo\\.xml$)',
    '(^|/)(meta|settings)\\.xml$(?<!word/.*)',
    '^Thumbnails/',
    '^META-INF/.*signatures\\.xml$',
  ].join('|'),
  'i',
);

const ANONYMOUS = 'Anónimo';

/** The parts that list the people who commented. */
const PEOPLE_PART = /^(xl\/persons\/.*|ppt\/(commentAuthors|authors)\.xml)$/;

export function isOfficeFile(entries: readonly ArchiveEntry[]): boolean {
  return entries.some(
    ({ name }) => name === '[Content_Types].xml' || name === 'META-INF/manifest.xml',
  );
}

export function isDescriptivePart(name: string): boolean {
  return DESCRIPTIVE_PART.test(name);
}

/** One XML part without its authors' names, its local paths or its references to dropped parts. */
export function cleanOfficeXml(name: string, bytes: Buffer): Buffer {
  const xml = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  if (xml.includes('\0')) throw new Error('An XML part is not UTF-8');
  const people = PEOPLE_PART.test(name) ? '|name|displayName' : '';
  const attributes = new RegExp(
    `(\\s(?:\\w+:)?(?:author|initials|userId|userName|refreshedBy${people})\\s*=\\s*)("[^"]*"|'[^']*')`,
    'g',
  );
  return Buffer.from(
    withoutSignedNotes(xml)
      .replace(/<(?:\w+:)?(?:Relationship|Override|file-entry)\s[^<>]*\/>/g, (tag) =>
        isDescriptivePart(partNamedBy(name, tag)) ? '' : tag,
      )
      .replace(/<(?:\w+:)?absPath\s[^<>]*\/>/g, '')
      .replace(
        /(<((?:\w+:)?(?:author|creator|creator-initials|sender-initials))>)(?!tc=)[^<]*(?=<\/\2>)/g,
        `$1${ANONYMOUS}`,
      )
      .replace(/<[^<>]+>/g, (tag) =>
        tag
          .replace(attributes, `$1"${ANONYMOUS}"`)
          // A template, a linked file or a picture's description gives the folder that it was in.
          .replace(/(=\s*")(?:file:|[a-z]:[\\/]|\\\\|\/(?:Users|home)\/)[^"]*"/gi, '$1archivo"')
          .replace(
            /(\sTarget=")https?:\/\/[^"/]*(?:sharepoint\.com|docs\.live\.net)[^"]*"/gi,
            '$1archivo"',
          ),
      )
      // A sheet's link to its printer's settings would point at nothing.
      .replace(/(<(?:\w+:)?pageSetup\s[^<>]*?)\s?r:id="[^"]*"/g, '$1'),
  );
}

/** A spreadsheet starts each note with the name of whoever wrote it. */
function withoutSignedNotes(xml: string): string {
  const authors = new Set([...xml.matchAll(/<author>([^<]+)<\/author>/g)].map(([, name]) => name));
  return xml.replace(/>([^<>:]+):/g, (start, name: string) =>
    authors.has(name) ? `>${ANONYMOUS}:` : start,
  );
}

/** A relationship's target is relative to the folder above its `_rels`. */
function partNamedBy(holder: string, tag: string): string {
  if (tag.includes('TargetMode="External"')) return '';
  const path = /\s(?:Target|PartName|\w+:full-path)="([^"]*)"/.exec(tag)?.[1] ?? '';
  const folder = holder.endsWith('.rels') ? posix.dirname(posix.dirname(holder)) : '';
  return posix.join(path.startsWith('/') ? '/' : `/${folder}`, path).slice(1);
}
