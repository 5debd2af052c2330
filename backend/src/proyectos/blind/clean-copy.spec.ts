import { deflateSync } from 'node:zlib';
import { PDFDocument, PDFRawStream, PDFString } from '@cantoo/pdf-lib';
import { expect, it } from '@jest/globals';
import sharp from 'sharp';
import { extractText } from 'unpdf';
import {
  archiveOf,
  AUTHOR,
  BODY,
  partsOf,
  plainPdf,
  signedDocx,
  signedOdt,
  signedPdf,
  signedPicture,
} from '#test/support/signed-files';
import { cleanCopy } from './clean-copy.js';

const cleaned = async (bytes: Buffer | Promise<Buffer>) => (await cleanCopy(await bytes))!;
const textIn = async (pdf: Buffer) => (await extractText(new Uint8Array(pdf))).text.join();

/** Every object of a PDF, reachable or not, out of its compressed object streams. */
async function objectsIn(pdf: Buffer): Promise<string> {
  const { context } = await PDFDocument.load(pdf, { updateMetadata: false });
  return context
    .enumerateIndirectObjects()
    .map(([, object]) =>
      object instanceof PDFRawStream ? `${object.dict} ${object.getContentsString()}` : object,
    )
    .join('\n');
}

it('leaves a PDF its pages and nothing that names anyone', async () => {
  expect((await objectsIn(await signedPdf())).split(AUTHOR).length).toBeGreaterThan(7);
  const copy = await cleaned(signedPdf());
  expect(await objectsIn(copy)).not.toMatch(/Iria|EmbeddedFile/);
  expect(await textIn(copy)).toContain(BODY);
});

it('strips a photo that a PDF has compressed again', async () => {
  const pdf = await PDFDocument.create();
  const photo = pdf.context.stream(deflateSync(await signedPicture('jpeg')), {
    Filter: ['FlateDecode', 'DCTDecode'],
  });
  pdf.addPage().node.newXObject('Foto', pdf.context.register(photo));
  const objects = await objectsIn(await cleaned(Buffer.from(await pdf.save())));
  expect(objects).toContain('/Filter /DCTDecode');
  expect(objects).not.toContain(AUTHOR);
});

it("drops the folders in a PDF's links and descriptions, and keeps other links", async () => {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage();
  for (const address of [
    'file:///C:/Users/Iria/a.docx',
    'C:/Users/Iria/b.png',
    'https://example.org',
  ]) {
    const link = {
      Subtype: 'Link',
      Rect: [0, 0, 9, 9],
      A: { S: 'URI', URI: PDFString.of(address) },
    };
    page.node.addAnnot(pdf.context.register(pdf.context.obj(link)));
  }
  const objects = await objectsIn(await cleaned(Buffer.from(await pdf.save())));
  expect(objects).not.toContain('Iria');
  expect(objects).toContain('https://example.org');
});

it('opens a PDF that only restricts copying', async () => {
  const copy = await cleaned(plainPdf({ ownerPassword: 'clave' }));
  expect(await objectsIn(copy)).not.toContain(AUTHOR);
  expect(await textIn(copy)).toContain(BODY);
});

it.each(['jpeg', 'png', 'webp'] as const)('strips a %s', async (format) => {
  const copy = await cleaned(signedPicture(format));
  const { exif, xmp, ...picture } = await sharp(copy).metadata();
  expect([exif, xmp, copy.includes(AUTHOR)]).toEqual([undefined, undefined, false]);
  expect(picture).toMatchObject({ format, width: 8, height: 4 });
});

it('turns a photo upright before its orientation goes', async () => {
  const turned = sharp(await signedPicture('jpeg')).withMetadata({ orientation: 6 });
  expect(await sharp(await cleaned(turned.toBuffer())).metadata()).toMatchObject({
    width: 4,
    height: 8,
  });
});

it.each([
  ['a DOCX', signedDocx, 'word/settings.xml'],
  ['an ODT', signedOdt, 'mimetype'],
])('strips %s, and leaves no reference to a part that it drops', async (_name, make, needed) => {
  const parts = await partsOf(await cleaned(make()));
  expect(JSON.stringify(parts)).toContain(BODY);
  expect(JSON.stringify(parts)).not.toMatch(/Iria|\bIS\b|docProps|meta\.xml|people/);
  expect(Object.keys(parts)).toContain(needed);
});

it("strips a spreadsheet's notes and folder, and a presentation's reviewers", async () => {
  const parts = await partsOf(
    await cleaned(
      archiveOf({
        '[Content_Types].xml': '<Types/>',
        'xl/workbook.xml': `<workbook><x15ac:absPath url="/tmp/${AUTHOR}/"/><sheet name="Gastos"/></workbook>`,
        'xl/comments1.xml': `<authors><author>${AUTHOR}</author></authors><t>${AUTHOR}:</t><t>Nota: revisar</t>`,
        'xl/persons/person.xml': `<person displayName="${AUTHOR}" userId="Iria@example.org"/>`,
        'xl/pivotCache/pivotCacheDefinition1.xml': `<pivotCacheDefinition refreshedBy="${AUTHOR}"/>`,
        'ppt/commentAuthors.xml': `<p:cmAuthor id="1" name="${AUTHOR}"/>`,
      }),
    ),
  );
  expect(JSON.stringify(parts)).not.toContain('Iria');
  expect(JSON.stringify(parts)).toMatch(/Gastos.*Nota: revisar/);
});

it.each(['tiff', 'avif'] as const)('strips a picture in %s', async (format) => {
  const signed = await sharp(await signedPicture('png'))
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${AUTHOR}</x:xmpmeta>`)
    .toFormat(format)
    .toBuffer();
  const copy = await cleaned(signed);
  expect([signed.includes(AUTHOR), copy.includes(AUTHOR)]).toEqual([true, false]);
  expect((await sharp(copy).metadata()).format).toBe((await sharp(signed).metadata()).format);
});

it('cleans a PDF that has something before its header', async () => {
  const copy = await cleaned(Buffer.concat([Buffer.from('\ufeff\r\n'), await signedPdf()]));
  expect(await textIn(copy)).toContain(BODY);
});

it("cleans and renames a ZIP's files", async () => {
  const parts = await partsOf(
    await cleaned(archiveOf({ [`${AUTHOR}/foto.JPG`]: await signedPicture('jpeg') })),
  );
  expect(Object.keys(parts)).toEqual(['documento-1.jpg']);
  expect(JSON.stringify(parts)).not.toContain(AUTHOR);
});

it('gives nothing rather than a file that it cannot vouch for', async () => {
  const oldOffice = Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.alloc(600)]);
  const files = [
    oldOffice,
    Buffer.concat([oldOffice, await plainPdf()]),
    await plainPdf({ userPassword: 'clave' }),
    (await signedDocx()).subarray(0, 300),
    await signedDocx({ 'word/embeddings/oleObject1.bin': oldOffice }),
    await signedDocx({ 'word/footer1.xml': Buffer.from(`<a author="${AUTHOR}"/>`, 'utf16le') }),
    await archiveOf({ 'memoria.doc': oldOffice }),
    Buffer.from(`{\\rtf1{\\info{\\author ${AUTHOR}}}}`),
    Buffer.concat([Buffer.from('\0\0\0\x18ftypheic')], 600),
    Buffer.from(`<AFIRMA><Signature>${AUTHOR}</Signature></AFIRMA>`),
    Buffer.concat([Buffer.from('308006092a864886f70d010702a080', 'hex'), await plainPdf()]),
    await archiveOf({
      mimetype: 'application/vnd.etsi.asic-e+zip',
      'META-INF/manifest.xml': '<manifest/>',
      'META-INF/signatures0.xml': `<Signature>${AUTHOR}</Signature>`,
    }),
  ];
  for (const file of files) expect(await cleanCopy(file)).toBeUndefined();
});
