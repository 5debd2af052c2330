import { fileTypeFromBuffer } from 'file-type';

const SYNONYMS: Record<string, string> = { ai: 'pdf', apng: 'png' };

/** Readers skip what comes before the header, if it is short. Markup there would make it a web page too. */
const PDF = /^[^<]{0,1019}?%PDF-/;

const XML_ROOT = /^(?:ï»¿)?\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*){0,5}<(?:[\w.-]+:)?([\w.-]+)/;
const WEB_MARKUP = /www\.w3\.org\/(1999\/xhtml|2000\/svg)|<script/i;

/** The identifier of CMS's «signed data», with which a CAdES signature begins. */
const SIGNED_DATA = Buffer.from('06092a864886f70d010702', 'hex');

/**
 * What a file's first bytes say that it is, as an extension. From those alone an office document
 * may only look like its container: `zip`, or `cfb` for the old formats.
 */
export async function contentKind(head: Buffer): Promise<string | undefined> {
  const text = head.toString('latin1', 0, 64 * 1024);
  if (isCms(head, text)) return 'cms';
  if (isSignableXml(text)) return 'xsig';
  const detected = (await fileTypeFromBuffer(head).catch(() => undefined))?.ext;
  if (detected) return SYNONYMS[detected] ?? detected;
  if (text.startsWith('PK\x03\x04')) return 'zip';
  if (/^(ï»¿)?\s*\{\\rtf/.test(text)) return 'rtf';
  return PDF.test(text) ? 'pdf' : undefined;
}

/** A signature may be in binary, or in Base64 with or without a PEM header. */
function isCms(head: Buffer, text: string): boolean {
  const decoded = Buffer.from(text.slice(0, 100).replace(/^-----BEGIN \w+-----/, ''), 'base64');
  return [head, decoded].some(
    (der) => der[0] === 0x30 && der.subarray(0, 17).includes(SIGNED_DATA),
  );
}

/** A XAdES signature may come after megabytes of what it signs, so any XML but a web page will do. */
function isSignableXml(text: string): boolean {
  const root = XML_ROOT.exec(text)?.[1];
  return root !== undefined && !/^(html|svg)$/i.test(root) && !WEB_MARKUP.test(text);
}
