// Files whose metadata names their author, as the programs that teachers use write it.
import { buffer } from 'node:stream/consumers';
import { PDFDocument as EditedPdf, PDFName, PDFString } from '@cantoo/pdf-lib';
import PDFDocument from 'pdfkit';
import sharp from 'sharp';
import { pack, unpack } from '#platform/zip/archive';

export const AUTHOR = 'Iria Sosa';
export const BODY = 'Memoria del huerto solar';

export function signedPicture(format: 'jpeg' | 'png' | 'webp'): Promise<Buffer> {
  return sharp({ create: { width: 8, height: 4, channels: 3, background: 'green' } })
    .withExif({ IFD0: { Artist: AUTHOR } })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${AUTHOR}</x:xmpmeta>`)
    .toFormat(format)
    .toBuffer();
}

export async function plainPdf(options: PDFKit.PDFDocumentOptions = {}): Promise<Buffer> {
  const pdf = new PDFDocument({ info: { Author: AUTHOR }, pdfVersion: '1.7', ...options });
  pdf.text(BODY).image(await signedPicture('jpeg'));
  pdf.end();
  return buffer(pdf);
}

/** It has the name in its properties, its XMP, a photo, a comment, a signature, an attachment and a leftover. */
export async function signedPdf(): Promise<Buffer> {
  const pdf = await EditedPdf.load(await plainPdf(), { updateMetadata: false });
  const { context, catalog } = pdf;
  const [name, Rect] = [PDFString.of(AUTHOR), [0, 0, 9, 9]];
  const signature = context.register(
    context.obj({
      Subtype: 'Widget',
      FT: 'Sig',
      Rect,
      V: { Name: name },
      AP: { N: context.register(context.stream(`(${AUTHOR}) Tj`)) },
    }),
  );
  pdf.getPage(0).node.addAnnot(signature);
  pdf.getPage(0).node.addAnnot(context.register(context.obj({ Subtype: 'Text', Rect, T: name })));
  catalog.set(PDFName.of('AcroForm'), context.obj({ Fields: [signature] }));
  context.register(context.obj({ Author: name }));
  await pdf.attach(Buffer.from(AUTHOR), 'fuente.txt');
  return Buffer.from(await pdf.save({ useObjectStreams: false }));
}

export function archiveOf(parts: Record<string, string | Buffer>): Promise<Buffer> {
  return pack(
    Object.entries(parts).map(([name, content]) => ({ name, bytes: Buffer.from(content) })),
  );
}

export async function partsOf(archive: Buffer): Promise<Record<string, string>> {
  const entries = await unpack(archive, { bytes: Infinity, entries: Infinity });
  return Object.fromEntries(entries.map(({ name, bytes }) => [name, bytes.toString('latin1')]));
}

export async function signedDocx(more: Record<string, string | Buffer> = {}): Promise<Buffer> {
  return archiveOf({
    '[Content_Types].xml':
      '<Types><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/><Override PartName="/docProps/core.xml" ContentType="x"/></Types>',
    '_rels/.rels':
      '<Relationships><Relationship Id="a" Target="word/document.xml"/><Relationship Id="b" Target="docProps/core.xml"/></Relationships>',
    'docProps/core.xml': `<cp:coreProperties><dc:creator>${AUTHOR}</dc:creator></cp:coreProperties>`,
    'word/document.xml': `<w:document><w:ins w:author="${AUTHOR}"><w:t>${BODY}</w:t></w:ins></w:document>`,
    'word/comments.xml': `<w:comments><w:comment w:author='${AUTHOR}' w:initials="IS"/></w:comments>`,
    'word/people.xml': `<w15:people><w15:person w15:author="${AUTHOR}"/></w15:people>`,
    'word/settings.xml': '<w:settings/>',
    'word/_rels/settings.xml.rels': `<Relationships><Relationship Id="t" Target="file:///C:/Users/${AUTHOR}/Normal.dotm" TargetMode="External"/></Relationships>`,
    'word/media/image1.jpeg': await signedPicture('jpeg'),
    'word/media/image2.png': await signedPicture('png'),
    ...more,
  });
}

export function signedOdt(): Promise<Buffer> {
  return archiveOf({
    mimetype: 'application/vnd.oasis.opendocument.text',
    'META-INF/manifest.xml':
      '<manifest:manifest><manifest:file-entry manifest:full-path="meta.xml"/><manifest:file-entry manifest:full-path="content.xml"/></manifest:manifest>',
    'meta.xml': `<meta:initial-creator>${AUTHOR}</meta:initial-creator>`,
    'content.xml': `<text:p>${BODY}<office:annotation><dc:creator>${AUTHOR}</dc:creator></office:annotation></text:p>`,
  });
}
