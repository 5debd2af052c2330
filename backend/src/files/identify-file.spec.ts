import { expect, it } from '@jest/globals';
import { PDF } from '../../test/support/samples.js';
import { mediaTypeOf, opensInline } from './file-formats.js';

const startingWith = (hex: string) => Buffer.concat([Buffer.from(hex, 'hex')], 600);
const JPEG = startingWith('ffd8ffe0');
const ZIP = startingWith('504b0304');

it.each([
  ['memoria.v2.PDF', 'application/pdf', true, PDF],
  ['foto.jpeg', 'image/jpeg', true, JPEG],
  ['anexos.zip', 'application/zip', false, ZIP],
  [
    'memoria.docx',
    'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
    false,
    ZIP,
  ],
  ['antigua.doc', 'application/msword', false, startingWith('d0cf11e0a1b11ae1')],
])('takes %s as %s', async (name, mediaType, inline, head) => {
  expect(await mediaTypeOf(name, head)).toBe(mediaType);
  expect(opensInline(mediaType)).toBe(inline);
});

it.each([
  ['foto.pdf', 'no es el de un archivo PDF', JPEG],
  ['foto.png', 'no es el de un archivo PNG', JPEG],
  ['vacío.pdf', 'está vacío', Buffer.alloc(0)],
  ['memoria.pdf.exe', 'Solo se admiten', PDF],
  ['pdf', 'Solo se admiten', PDF],
  ['a.constructor', 'Solo se admiten', PDF],
])('refuses %s: %s', async (name, words, head) => {
  await expect(mediaTypeOf(name, head)).rejects.toThrow(words);
});
