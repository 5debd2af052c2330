import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { digestInTurns, digestOf } from './digest.js';

it('gives a long list, piece by piece, the digest that it has whole', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.jsonValue()), fc.array(fc.jsonValue()), async (head, items) => {
      expect(await digestInTurns(head, items)).toBe(digestOf([...head, items]));
    }),
    { seed: 16 },
  ));
