import { expect, it } from '@jest/globals';
import { verdictIn } from './clamd.js';

it.each([
  ['stream: OK', 'clean'],
  ['stream: Pdf.Dropper.Agent-1 FOUND', 'infected'],
  ['stream: Heuristics.Limits.Exceeded.MaxScanSize FOUND', 'unscannable'],
  ['INSTREAM size limit exceeded. ERROR', 'unscannable'],
])('takes «%s» for %s', (reply, status) => {
  expect(verdictIn(reply).status).toBe(status);
});

it.each(['', 'PONG', "stream: Can't allocate memory ERROR", 'stream: OK ERROR'])(
  'takes «%s» for no verdict',
  (reply) => {
    expect(() => verdictIn(reply)).toThrow();
  },
);
