import type { Actor } from '#platform/access/actor';

/** The actor has accepted a budget that fits a partial award, and it is now the one in force. */
export class BudgetReformulated {
  constructor(
    readonly actor: Actor,
    readonly projectId: number,
  ) {}
}
