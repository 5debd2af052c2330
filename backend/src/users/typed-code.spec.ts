import { expect, it } from '@jest/globals';
import { newTypedCode, typedCodeHash } from './typed-code.js';

it('makes 26 base32 characters in groups, different each time', () => {
  expect(newTypedCode()).toMatch(/^([A-Z2-7]{5}-){4}[A-Z2-7]{6}$/);
  expect(newTypedCode()).not.toBe(newTypedCode());
});

it('overlooks case, separators and look-alikes, and nothing else', () => {
  expect(typedCodeHash(' 018 ab–c2 ')).toBe(typedCodeHash('OIBAB-C2'));
  expect(typedCodeHash('OIBAB-C3')).not.toBe(typedCodeHash('OIBAB-C2'));
});
