import fs from 'node:fs';

/** A file is slow, however short, if it starts portals, needs the sample data or walks the whole API. */
const SLOW = /support\/(portal-process|replica|seaweed|operations|walk|model)|sample: true/;

function weightOf({ path }) {
  const text = fs.readFileSync(path, 'utf8');
  return text.length * (SLOW.test(text) ? 100 : 1);
}

/**
 * Starts the slow files first, so that the run does not end with one of them and idle cores.
 * With no earlier run to go by, as in CI, Jest would take the longest text for the slowest file.
 */
export default class SlowFirst {
  sort(tests) {
    const weights = new Map(tests.map((test) => [test, weightOf(test)]));
    return tests.toSorted((a, b) => weights.get(b) - weights.get(a));
  }

  cacheResults() {}
}
