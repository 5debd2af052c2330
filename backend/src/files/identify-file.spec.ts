import { expect, it } from '@jest/globals';
import { PDF } from '#test/support/samples';
import { opensInline } from './file-formats.js';
import { identifyFile } from './identify-file.js';

const startingWith = (hex: string) => Buffer.concat([Buffer.from(hex, 'hex')], 600);
const text = (content: string) => Buffer.from(content);
const after = (start: string, bytes: Buffer) => Buffer.concat([text(start), bytes]);
const branded = (brand: string) => startingWith(`00000018${text(`ftyp${brand}`).toString('hex')}`);

const JPEG = startingWith('ffd8ffe0');
const PNG = startingWith('89504e470d0a1a0a0000000d49484452' + '00'.repeat(17) + '0000000049444154');
const ZIP = startingWith('504b0304');
const OLD_OFFICE = startingWith('d0cf11e0a1b11ae1');
const RTF = text('{\\rtf1\\ansi Memoria}');
const XADES = text('\ufeff<?xml version="1.0"?>\n<AFIRMA><CONTENT>JVBERi0=</CONTENT></AFIRMA>');
const CADES = Buffer.concat([Buffer.from('308006092a864886f70d010702a080', 'hex'), PDF]);
const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

it.each([
  ['memoria.v2.PDF', 'application/pdf', true, PDF],
  ['tras un salto.pdf', 'application/pdf', true, after('\r\n', PDF)],
  ['tras una marca.pdf', 'application/pdf', true, after('\ufeff \n', PDF)],
  ['foto.jpeg', 'image/jpeg', true, JPEG],
  ['foto.jfif', 'image/jpeg', true, JPEG],
  ['foto.avif', 'image/avif', true, branded('avif')],
  ['IMG_0001.HEIC', 'image/heic', false, branded('heic')],
  ['escaneo.tiff', 'image/tiff', false, startingWith('49492a0008000000')],
  ['anexos.zip', 'application/zip', false, ZIP],
  ['memoria.docx', DOCX, false, ZIP],
  ['antigua.doc', 'application/msword', false, OLD_OFFICE],
  ['carta.rtf', 'application/rtf', false, RTF],
  ['acuerdo.pdf.xsig', 'application/xml', false, XADES],
  ['acuerdo.csig', 'application/pkcs7-signature', false, CADES],
  [
    'acuerdo.p7s',
    'application/pkcs7-signature',
    false,
    text(`-----BEGIN PKCS7-----\n${CADES.toString('base64')}`),
  ],
])('takes %s as %s', async (name, mediaType, inline, head) => {
  expect(await identifyFile(name, head)).toEqual({ name, mediaType });
  expect(opensInline(mediaType)).toBe(inline);
});

it.each([
  ['foto.jpg', 'foto.png', 'image/png', PNG],
  ['foto.png', 'foto.jpg', 'image/jpeg', JPEG],
  ['foto.JPG', 'foto.heic', 'image/heic', branded('mif1')],
  ['nota.doc', 'nota.rtf', 'application/rtf', Buffer.concat([text('\r\n'), RTF])],
  ['carta.doc', 'carta.rtf', 'application/rtf', RTF],
  ['nueva.doc', 'nueva.docx', DOCX, ZIP],
  ['antigua.xlsx', 'antigua.xls', 'application/vnd.ms-excel', OLD_OFFICE],
  ['firma.csig', 'firma.xsig', 'application/xml', XADES],
])('takes %s for the %s that it is', async (sent, name, mediaType, head) => {
  expect(await identifyFile(sent, head)).toEqual({ name, mediaType });
});

it.each([
  ['foto.pdf', 'no es el de un archivo PDF. Parece un archivo .jpg', JPEG],
  ['firmado.pdf', 'no es el de un archivo PDF', CADES],
  ['página.pdf', 'no es el de un archivo PDF', after('<html><script></script>', PDF)],
  ['página.doc', 'no es el de un archivo DOC', text('<html><body>Memoria</body></html>')],
  ['página.xsig', 'no es el de un archivo XSIG', text('<?xml version="1.0"?><html/>')],
  [
    'dentro.xsig',
    'no es el de un archivo XSIG',
    text('<a><b xmlns="http://www.w3.org/1999/xhtml"/></a>'),
  ],
  ['dibujo.png', 'no es el de un archivo PNG', text('<svg/>')],
  [
    'cerrado.docx',
    'tiene contraseña',
    Buffer.concat([OLD_OFFICE, Buffer.from('EncryptedPackage', 'utf16le')]),
  ],
  ['vacío.pdf', 'está vacío', Buffer.alloc(0)],
  ['memoria.pdf.exe', /Solo se admiten archivos \.pdf, \.docx, .*\.heic, .*\.xsig/, PDF],
  ['pdf', 'Solo se admiten', PDF],
  ['a.constructor', 'Solo se admiten', PDF],
])('refuses %s: %s', async (name, words, head) => {
  await expect(identifyFile(name, head)).rejects.toThrow(words);
});
