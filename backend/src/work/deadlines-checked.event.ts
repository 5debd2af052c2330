import type { Moment } from './work.js';

/** The deadline job is running. A step listens for it to remind those who have no account. */
export class DeadlinesChecked {
  constructor(
    readonly moment: Moment,
    readonly daysBefore: readonly number[],
  ) {}
}
