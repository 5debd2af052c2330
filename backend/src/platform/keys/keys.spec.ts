import { expect, it } from '@jest/globals';
import { Keys } from './keys.js';

const keys = new Keys('a secret for the tests');

it.each(['', 'año 😀'])('opens «%s» again, and never encrypts it twice alike', (text) => {
  expect(keys.decrypt(keys.encrypt(text, 'a'), 'a')).toBe(text);
  expect(keys.encrypt(text, 'a')).not.toBe(keys.encrypt(text, 'a'));
});

it('opens nothing in another context, with another secret, or with any byte changed', () => {
  const stored = keys.encrypt('clave', 'a');
  expect(() => keys.decrypt(stored, 'b')).toThrow();
  expect(() => new Keys('another secret').decrypt(stored, 'a')).toThrow();
  for (const index of Buffer.from(stored, 'base64').keys()) {
    const bytes = Buffer.from(stored, 'base64');
    bytes[index] ^= 1;
    expect(() => keys.decrypt(bytes.toString('base64'), 'a')).toThrow();
  }
});
