import { expect, it } from '@jest/globals';
import { connectionsPerWorker, usualWorkers } from './worker-count.js';

it.each([
  [1, 8, 1],
  [2, 8, 2],
  [64, 256, 4],
  [8, 2, 2],
  [8, 0.5, 1],
])('gives %i cores with %d GB %i workers', (cores, gigabytes, workers) => {
  expect(usualWorkers({ cores, bytes: gigabytes * 2 ** 30 })).toBe(workers);
});

it("keeps any number of workers within PostgreSQL's usual 100 connections", () => {
  const totals = [2, 4, 16, 32].map((workers) => workers * connectionsPerWorker(workers));
  expect(totals).toEqual([20, 40, 80, 96]);
});
